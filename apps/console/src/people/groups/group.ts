import { useGet } from '../../kit/api/queries';
import type { Schemas } from '../../kit/api/types';

export type Group = Schemas['Group'];

export const GROUP_PATH = '/api/v1/groups/{groupId}';
export const GROUPS_PAGE = '/dashboard/admin?tab=groups';

/** The reply waits until everyone has been moved, which is slow in a very large organisation. */
export const patiently = () => ({ signal: AbortSignal.timeout(300_000) });

export const useGroups = () => useGet('/api/v1/groups');

/** Where a group's people are listed. */
export const peopleIn = ({ id }: { id: string }) => `/dashboard/admin?tab=users&groupId=${id}`;
