import { actionOf, changesIn, type Plan } from './plan';
import type { Row } from './row';
import type { Batch } from './batch-shape';

const BATCH = 200;
/** Each invitation is several statements of its own. */
const BATCH_WITH_MAIL = 50;

export function* split<Person>(people: Person[], size = BATCH) {
  for (let at = 0; at < people.length; at += size) yield people.slice(at, at + size);
}

const partsOf = ({ firstName, lastName }: Row) => ({
  givenName: firstName || null,
  familyName: lastName || null,
});

/** Leavers first, which frees their seats, and managers before those who name them. */
export function batchesOf({ rows, leavers }: Plan, invites: boolean): Batch[] {
  const batches: Batch[] = [...split(leavers.map(({ id }) => ({ id })))].map((people) => ({
    kind: 'leave',
    people,
  }));
  for (const role of ['manager', 'employee']) {
    const doing = (action: string) =>
      rows.filter((row) => row.after.role === role && actionOf(row) === action);
    const status = invites ? ('invited' as const) : ('active' as const);
    const added = doing('add').map((row) => ({
      ...row.after,
      ...partsOf(row),
      email: row.after.email ?? '',
      status,
    }));
    const edits = doing('change').map((row) => ({
      id: row.after.id,
      ...Object.fromEntries(changesIn(row).map((field) => [field, row.after[field]])),
      ...(row.after.name !== row.before?.name && partsOf(row)),
      ...(row.conflict && { confirmedLine: row.line }),
    }));
    for (const people of split(added, invites ? BATCH_WITH_MAIL : BATCH))
      batches.push({ kind: 'add', people });
    for (const people of split(edits)) batches.push({ kind: 'change', people });
  }
  return batches;
}
