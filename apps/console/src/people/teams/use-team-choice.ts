import { useLocation, useSearchParams } from 'react-router';
import { useGet } from '../../kit/api/queries';
import { useSession } from '../../session/guard';

/** What stays in the address on the way to another team. Searches and pages start again. */
const KEPT = [
  'tab',
  'section',
  'courseId',
  'assignmentId',
  'by',
  'status',
  'progress',
  'groupId',
  'location',
];

/** Which team a page is about, as the URL has it. Without an `id`, it is the whole organisation. */
export function useTeamChoice() {
  const [params] = useSearchParams();
  const ownId = useSession().member?.id;
  const rootId = useLocation().pathname.startsWith('/dashboard/manager') ? ownId : undefined;
  const id = params.get('team') || rootId;
  const isDirect = id !== undefined && params.get('direct') === 'true';

  function linkTo(teamId: string | undefined, direct = isDirect) {
    const next = new URLSearchParams([...params].filter(([name]) => KEPT.includes(name)));
    if (teamId && teamId !== rootId) next.set('team', teamId);
    if (teamId && direct) next.set('direct', 'true');
    return `?${next}`;
  }
  return {
    ...{ id, rootId, isDirect, linkTo },
    /** For the query of a list or a report. */
    filter: id ? { beneath: id, ...(isDirect && { managerId: id }) } : undefined,
  };
}

/** The managers above and just beneath the chosen team's. */
export function useTeamPlace() {
  const { id } = useTeamChoice();
  return useGet('/api/v1/teams/{memberId}', {
    params: { path: { memberId: id ?? '' } },
    query: { enabled: id !== undefined },
  });
}
