import { and, eq, exists, isNotNull, isNull, or } from 'drizzle-orm';
import { syncGroup } from './apply-rules';
import { groupMembers, groups } from './tables';
import type { Deps } from '../../platform/deps';
import { readToday } from '../calendar/today';

/** Moves rules that count days on to today, and finishes any change to a group that was cut short. */
export async function refreshGroups(deps: Deps, stopping?: AbortSignal): Promise<void> {
  const { orm, write } = deps.database;
  const hasMembers = exists(
    orm
      .select()
      .from(groupMembers)
      .where(and(eq(groupMembers.groupId, groups.id), isNull(groupMembers.endedAt))),
  );
  const due = await orm
    .select()
    .from(groups)
    .where(
      or(
        and(isNull(groups.deletedAt), isNotNull(groups.rule)),
        and(isNotNull(groups.deletedAt), hasMembers),
      ),
    );

  for (const group of due) {
    if (stopping?.aborted) return;
    const today = await readToday(deps, group.organisationId);
    if (group.matchedOn !== today && group.rule?.conditions.some((each) => 'days' in each)) {
      await write([orm.update(groups).set({ matchedOn: today }).where(eq(groups.id, group.id))]);
    }
    await syncGroup(deps, { ...group, matchedOn: today }, stopping);
  }
}
