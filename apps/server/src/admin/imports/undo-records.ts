import { DAY_MS, IMPORT_LIMITS } from '@cybershield/core';
import { and, eq, inArray, lte, sql, type SQL } from 'drizzle-orm';
import { insertMany } from '../../platform/db/insert-many';
import type { Change } from '../../platform/db/writer';
import type { Deps } from '../../platform/deps';
import { throttleCommits } from '../../platform/threads/yielding';
import type { ImportJob } from './batch-job';
import { importChanges } from './tables';

const DELETED_AT_ONCE = 500;

export const undoableSince = ({ clock }: Deps): number => clock() - IMPORT_LIMITS.undoDays * DAY_MS;

export const ofImport = (organisationId: string, importId: string) =>
  and(eq(importChanges.organisationId, organisationId), eq(importChanges.importId, importId));

/** The change that keeps what a batch did, for an undo. */
export function undoRecords(
  { deps, organisationId, importId }: ImportJob,
  people: ({ id: string } & Pick<typeof importChanges.$inferSelect, 'edit'>)[],
): Change {
  const at = deps.clock();
  const rows = people.map(({ id, edit }) => ({ memberId: id, organisationId, importId, at, edit }));
  return insertMany(deps.database, importChanges, rows);
}

/**
 * Whether nothing has come of the row of `members` at hand since one import added it: no sign-in,
 * no learning, no later import's change, and nothing done by hand but to their groups or time away.
 */
export const isUnused = sql`(members.status <> 'deactivated' and members.role in ('employee', 'manager')
  and members.account_id is null and members.last_learned_at is null
  and not exists (select 1 from identities where identities.member_id = members.id)
  and not exists (select 1 from import_changes where member_id = members.id and edit is not null)
  and not exists (select 1 from audit_events as event where event.subject_id = members.id
    and event.type not in ('member.away', 'member.back', 'group.member-added')
    and event.details ->> 'via' is not 'import'))`;

/** Deletes in short commits, for as long as `first` finds rows that `which` covers. */
async function deleteRecords(
  deps: Deps,
  first: SQL | undefined,
  which: SQL | undefined,
  stopping?: AbortSignal,
) {
  const { orm, write } = deps.database;
  const rowid = sql<number>`rowid`;
  const some = orm
    .select({ rowid })
    .from(importChanges)
    .where(first)
    .orderBy(rowid)
    .limit(DELETED_AT_ONCE);
  const next = and(inArray(rowid, some), which);
  while (!stopping?.aborted && (await orm.$count(importChanges, next)) > 0)
    await throttleCommits(deps, () => write([orm.delete(importChanges).where(next)]));
}

export const forgetImport = (deps: Deps, organisationId: string, importId: string) =>
  deleteRecords(deps, ofImport(organisationId, importId), undefined);

/** They hold former names and addresses, so they go once they are of no use. The oldest rows come first. */
export const forgetOldImports = (deps: Deps, stopping?: AbortSignal) =>
  deleteRecords(deps, undefined, lte(importChanges.at, undoableSince(deps)), stopping);
