import { needsMfa } from '@cybershield/core';
import { and, eq, gt, sql } from 'drizzle-orm';
import { inPages } from '../../platform/db/pages';
import type { Deps } from '../../platform/deps';
import { forEachYielding } from '../../platform/threads/yielding';
import { listLive } from '../../people/groups/find';
import { members } from '../../people/members/tables';
import { EDITABLE, type Batch, type Importer, type Values } from './batch-shape';
import { staffKey } from './cells';
import { readDirectory, type Directory, type Person } from './directory';
import { changesIn, type Outcome } from './row-shape';
import { outcomeBatches, split } from './split-plan';
import { importChanges } from './tables';
import { isUnused, ofImport, undoableSince } from './undo-records';

const PAGE = 1000;

function recordPages(deps: Deps, organisationId: string, importId: string) {
  const place = sql<number>`import_changes.rowid`;
  const read = (after: number) =>
    deps.database.orm
      .select({
        ...{ place, id: members.id, edit: importChanges.edit, leftAt: members.leftAt },
        isUnused: sql<number>`${importChanges.edit} is null and ${isUnused}`,
      })
      .from(importChanges)
      .innerJoin(members, eq(members.id, importChanges.memberId))
      .where(
        and(
          ofImport(organisationId, importId),
          gt(importChanges.at, undoableSince(deps)),
          gt(place, after),
        ),
      )
      .orderBy(place)
      .limit(PAGE);
  return inPages<Awaited<ReturnType<typeof read>>[number]>((last) => read(last?.place ?? 0));
}

/** Whether an earlier value cannot come back, since it is now someone else's or no longer theirs to lose. */
function isBarred(field: keyof Values, was: Values, member: Person, directory: Directory): boolean {
  if (field === 'isAway') return directory.absences.get(member.id)?.setBy === 'admin';
  if (field === 'email')
    return member.accountId !== null || directory.byEmail.get(was.email ?? '').length > 0;
  const holders =
    field === 'staffNumber' ? directory.byStaffNumber.get(staffKey(was.staffNumber ?? '')) : [];
  return holders.some(({ id, status }) => id !== member.id && status !== 'deactivated');
}

/** Of an admin's, a key changes only the manager, and of a viewer's nothing. */
const isClosedToKeys = ({ role, status }: Person) =>
  role === 'viewer' || (needsMfa(role) && status === 'deactivated');

/** Anyone who still has people beneath them stays a manager, and anyone who gets them back is one again. */
async function settleRoles(outcomes: Map<string, Outcome>, { byId }: Directory, gone: Set<string>) {
  const managerIds = new Set<string | null>();
  await forEachYielding(byId.values(), (member) => {
    if (!gone.has(member.id) && (member.status !== 'deactivated' || outcomes.has(member.id)))
      managerIds.add((outcomes.get(member.id)?.after ?? member).managerId);
  });
  for (const { after } of outcomes.values())
    if (after.role === 'employee' && managerIds.has(after.id)) after.role = 'manager';
}

/** Works out the batches that take back what an import did. Whatever has changed since stays. */
export async function planUndo(
  deps: Deps,
  { kind, organisationId }: Importer,
  importId: string,
  leavers: { id: string }[],
) {
  const directory = await readDirectory(deps, organisationId);
  const live = new Set((await listLive(deps, organisationId)).map(({ id }) => id));
  const removed = new Set<string>();
  const returners: Extract<Batch, { kind: 'return' }>['people'] = [...leavers];
  const outcomes = new Map<string, Outcome>();
  let [records, kept] = [0, 0];
  for await (const page of recordPages(deps, organisationId, importId)) {
    records += page.length;
    for (const { id, edit, leftAt, isUnused } of page) {
      const before = directory.byId.get(id);
      if (isUnused) removed.add(id);
      else if (!edit) kept += 1;
      if (!edit || !before || (kind === 'api-key' && isClosedToKeys(before))) continue;
      const { was, now, groupIds, teamReset } = edit;
      if (before.status === 'deactivated') {
        const hasEnded =
          now.endsOn && now.endsOn === before.endsOn && (leftAt ?? 0) > Date.parse(now.endsOn);
        if (!hasEnded || (was.endsOn && was.endsOn < directory.today)) continue;
        returners.push({ id, hasEnded: true });
      }
      const outcome = outcomes.get(id) ?? { before, after: { ...before } };
      for (const field of EDITABLE) {
        if (now[field] === before[field] && !isBarred(field, was, before, directory))
          Object.assign(outcome.after, { [field]: was[field] });
      }
      if (groupIds && [...groupIds.join, ...groupIds.leave].some((groupId) => live.has(groupId)))
        outcome.groupIds = { join: groupIds.leave, leave: groupIds.join };
      if (before.role === 'employee') outcome.teamReset ??= teamReset;
      outcomes.set(id, outcome);
    }
  }
  await settleRoles(outcomes, directory, removed);
  const restored = [...outcomes.values()].filter(
    (each) => each.groupIds ?? changesIn(each).length > 0,
  );
  const batches: Batch[] = [
    // The last added first, so that no team is moved up only to be deleted.
    ...split(
      [...removed].reverse().map((id) => ({ id })),
      100,
    ).map((people): Batch => ({ kind: 'remove', people })),
    ...split(returners).map((people): Batch => ({ kind: 'return', people })),
    ...(await outcomeBatches(restored, directory, { isUndo: true })),
  ];
  const counts = {
    removed: removed.size,
    kept,
    restored: restored.length,
    reactivated: returners.length,
  };
  return {
    batches,
    counts,
    isKnown: records + leavers.length > 0,
    afterImports: directory.afterImports,
  };
}
