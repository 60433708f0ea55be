import { and, eq, isNull, notExists } from 'drizzle-orm';
import { syncGroup } from '../../people/groups/apply-rules';
import { requireGroup, stillLive } from '../../people/groups/find';
import { aboutGroup } from '../../people/groups/operations';
import { groups } from '../../people/groups/tables';
import type { MemberActor } from '../../people/sessions/guards';
import { auditEvent } from '../../platform/audit/record';
import { precondition, retryOnConflict } from '../../platform/db/preconditions';
import type { Deps } from '../../platform/deps';
import { withdrawAssignment } from '../../programme/assignments/operations';
import { assignments } from '../../programme/assignments/tables';

/** Withdraws its assignments, and empties it. Its name and who was in it stay, for past evidence. */
export async function deleteGroup(deps: Deps, actor: MemberActor, id: string): Promise<void> {
  const { database } = deps;
  const inForce = database.orm
    .select()
    .from(assignments)
    .where(and(eq(assignments.groupId, id), isNull(assignments.endedAt)));
  const deleted = await retryOnConflict(async () => {
    const group = await requireGroup(deps, actor, id);
    for (const assignment of await inForce) await withdrawAssignment(deps, actor, assignment);
    const deletedAt = deps.clock();
    await database.write([
      stillLive(deps, group),
      precondition(database, notExists(inForce)),
      database.orm.update(groups).set({ deletedAt }).where(eq(groups.id, id)),
      auditEvent(deps, actor, { type: 'group.deleted', ...aboutGroup(group) }),
    ]);
    return { ...group, deletedAt };
  });
  await syncGroup(deps, deleted);
}
