import { splitName, type Names } from '@cybershield/core';
import { forEachYielding } from '../../platform/threads/yielding';
import { EDITABLE, type Addition, type Batch, type Edit, type Values } from './batch-shape';
import type { Directory, Person } from './directory';
import { changesIn, type Outcome } from './row-shape';
import { topDown } from './tree-order';

const BATCH = 200;
/** Each invitation is several statements of its own. */
const BATCH_WITH_MAIL = 50;

export function split<Each>(people: Each[], size = BATCH): Each[][] {
  const count = Math.ceil(people.length / size);
  return Array.from({ length: count }, (_, at) => people.slice(at * size, (at + 1) * size));
}

type Named = Outcome & Partial<Names> & { line?: number; conflict?: unknown };

function partsOf({ after, firstName, lastName = '' }: Named) {
  const names = firstName === undefined ? splitName(after.name) : { firstName, lastName };
  return { givenName: names.firstName || null, familyName: names.lastName || null };
}

const pick = (person: Person, fields: readonly (keyof Values)[]): Values =>
  Object.fromEntries(fields.map((field) => [field, person[field]]));

function additionOf(outcome: Named, invites: boolean): Addition {
  const { after, groups } = outcome;
  const { id, name, role } = after;
  const values = pick(
    after,
    EDITABLE.filter((field) => after[field]),
  );
  const status = invites && after.email ? 'invited' : 'active';
  return { ...values, ...partsOf(outcome), id, name, role, status, groups };
}

function editOf(outcome: Named, before: Person, fields: (keyof Values)[], isUndo: boolean): Edit {
  return {
    id: before.id,
    ...pick(outcome.after, fields),
    ...(fields.includes('name') && partsOf(outcome)),
    ...(!isUndo && { was: pick(before, fields) }),
  };
}

/**
 * The batches that bring these outcomes about. New people go first, and everyone after their
 * manager, so no batch names a manager who is not one yet, or makes a circle on the way.
 */
export async function outcomeBatches(
  outcomes: Named[],
  directory: Directory,
  { invites = false, isUndo = false },
): Promise<Batch[]> {
  const byId = new Map<string, Named>();
  const leadNewPeople = new Set<string | null>();
  await forEachYielding(outcomes, (outcome) => {
    byId.set(outcome.after.id, outcome);
    if (!outcome.before) leadNewPeople.add(outcome.after.managerId);
  });
  const managerOf = (id: string) =>
    (byId.get(id)?.after ?? directory.byId.get(id))?.managerId ?? null;
  const promotions: Edit[] = [];
  const additions: Addition[] = [];
  const edits: Edit[] = [];
  const demotions: Edit[] = [];
  await forEachYielding((await topDown(byId.keys(), managerOf)).keys(), (id) => {
    const outcome = byId.get(id);
    if (!outcome) return;
    const { before, groups, groupIds, teamReset, conflict, line } = outcome;
    if (!before) return additions.push(additionOf(outcome, invites));
    const all = changesIn(outcome);
    const isEarly = all.includes('role') && leadNewPeople.has(id);
    if (isEarly) promotions.push(editOf(outcome, before, ['role'], isUndo));
    const fields = all.filter((field) => !isEarly || field !== 'role');
    if (fields.length === 0 && !groups && !groupIds) return;
    const confirmedLine = conflict ? line : undefined;
    const edit = {
      ...editOf(outcome, before, fields, isUndo),
      groups,
      groupIds,
      teamReset,
      confirmedLine,
    };
    return (edit.role === 'employee' ? demotions : edits).push(edit);
  });
  const changing = (people: Edit[]): Batch => ({ kind: 'change', people, invites });
  const sendsMail = edits.some(
    ({ id, email }) => email && (invites || directory.byId.get(id)?.status === 'invited'),
  );
  return [
    ...split(promotions).map(changing),
    ...split(additions, invites ? BATCH_WITH_MAIL : BATCH).map((people): Batch => ({
      kind: 'add',
      people,
    })),
    ...split(edits, sendsMail ? BATCH_WITH_MAIL : BATCH).map(changing),
    // Last, when their people have moved.
    ...split(demotions).map(changing),
  ];
}
