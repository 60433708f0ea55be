import { and, isNull, sql, type SQL } from 'drizzle-orm';
import { NOW } from '../../platform/db/changed-at';
import type { Change } from '../../platform/db/writer';
import type { Deps } from '../../platform/deps';
import { eventChanges } from '../../platform/events';
import { membersMoved, membersUpdated } from '../members/events';
import { members } from '../members/tables';
import { groupMembers } from './tables';

/** How many people one commit moves. */
export const BATCH = 500;

export const valuesOf = (list: unknown[]): SQL =>
  sql`(select value from json_each(${JSON.stringify(list)}))`;

/** `pairs` selects `group_id` and `member_id`. A pair that is there already is left as it is. */
export const beginSpells = ({ database, clock }: Deps, pairs: SQL): Change =>
  database.orm
    .insert(groupMembers)
    .select(sql`select group_id, member_id, ${clock()}, null from (${pairs}) where true`)
    .onConflictDoNothing();

export const endSpells = ({ database, clock }: Deps, which: SQL | undefined): Change =>
  database.orm
    .update(groupMembers)
    .set({ endedAt: clock() })
    .where(and(which, isNull(groupMembers.endedAt)));

/** What follows from a change of groups: rules, requirements and webhooks. Put it after the change. */
export async function regroupedChanges(
  deps: Deps,
  organisationId: string,
  ids: string[],
): Promise<Change[]> {
  const people = ids.map((id) => ({ id, organisationId }));
  return [
    deps.database.orm
      .update(members)
      .set({ changedAt: NOW })
      .where(sql`${members.id} in ${valuesOf(ids)}`),
    ...(await eventChanges(deps, membersUpdated, people)),
    ...(await eventChanges(deps, membersMoved, people)),
  ];
}
