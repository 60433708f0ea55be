import { and, eq, exists, isNull } from 'drizzle-orm';
import { precondition } from '../../platform/db/preconditions';
import type { Change } from '../../platform/db/writer';
import type { Deps } from '../../platform/deps';
import { ApiError } from '../../platform/http/api-error';
import { groups, type Group } from './tables';

const noSuchGroup = () => new ApiError('NOT_FOUND', 'This organisation has no such group.');

/** An organisation's groups, but for deleted ones. */
export const areLive = (organisationId: string) =>
  and(eq(groups.organisationId, organisationId), isNull(groups.deletedAt));

export async function requireGroup(
  { database }: Deps,
  { organisationId }: { organisationId: string },
  id: string,
): Promise<Group> {
  const ours = and(eq(groups.id, id), areLive(organisationId));
  const found = await database.orm.select().from(groups).where(ours).get();
  if (found) return found;
  throw noSuchGroup();
}

/** A change that conflicts if a group has been deleted since it was read. */
export function stillLive({ database }: Deps, { id, organisationId }: Group): Change {
  const asRead = and(eq(groups.id, id), areLive(organisationId));
  return precondition(database, exists(database.orm.select().from(groups).where(asRead)));
}

export const listLive = ({ database }: Deps, organisationId: string): Promise<Group[]> =>
  database.orm.select().from(groups).where(areLive(organisationId)).orderBy(groups.nameKey);

/** A group that may since have been deleted. */
export async function requirePastGroup({ database }: Deps, organisationId: string, id: string) {
  const ours = and(eq(groups.id, id), eq(groups.organisationId, organisationId));
  const found = await database.orm.select().from(groups).where(ours).get();
  if (found) return found;
  throw noSuchGroup();
}
