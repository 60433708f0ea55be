import { countOf } from '@cybershield/core';
import { forEachYielding } from '../../platform/threads/yielding';
import { nameOf, type Layout } from './columns';
import { nameKey } from './compare-names';
import { Index, type Person } from './directory';
import type { Remark } from './remarks';
import { remark, type Outcome, type Row } from './row-shape';

const MOST_NAMED = 10;

export const listOf = (names: string[]) =>
  names.slice(0, MOST_NAMED).join(', ') +
  (names.length > MOST_NAMED ? ` and ${names.length - MOST_NAMED} more` : '');

/** Gives the layout what the file's reader said of the whole, and returns what it said of each person's line. */
export async function placeRemarks(remarks: Remark[], layout: Layout): Promise<Index<Remark>> {
  const byLine = new Index<Remark>();
  const lines = new Set(remarks.length > 0 ? layout.people.map(({ line }) => line) : []);
  await forEachYielding(remarks, (each) => {
    const { level, line, column, message } = each;
    if (column !== undefined && !layout.columns[column]?.field) return;
    if (line && lines.has(line)) byLine.add(String(line), each);
    else if (level === 'fault' && !line) layout.questions.push(message);
    else if (level !== 'fault') layout.remarks.push(each);
  });
  return byLine;
}

/** With neither address nor staff number in common, a member would be added a second time. */
export async function doubtNamesakes(rows: Row[], missing: Set<Person>): Promise<void> {
  const added =
    missing.size > 0 ? rows.filter((row) => !row.before && !row.isSkipped && !row.conflict) : [];
  const byName = new Index<Person>();
  await forEachYielding(added.length > 0 ? missing : [], (member) =>
    byName.add(nameKey(member.name), member),
  );
  await forEachYielding(added, (row) => {
    const [member] = byName.get(nameKey(row.claim.name));
    if (!member || (member.staffNumber && row.claim.staffNumber)) return;
    const known = member.email ?? member.staffNumber;
    const fix = "If they are one person, give the row that member's address or staff number.";
    remark(
      row,
      'doubt',
      `A member who is not in this list is also called ${member.name}${known ? ` (${known})` : ''}. ${fix}`,
    );
  });
}

/** What is worth saying about the list as a whole. */
export function fileRemarks(
  plan: { layout: Layout; rows: Row[]; missing: Set<Person>; promoted: Outcome[] },
  choices: { columns?: unknown; deactivateMissing: boolean },
): Remark[] {
  const { layout, rows, missing, promoted } = plan;
  const { columns } = layout;
  const remarks: Remark[] = [];
  const say = (level: Remark['level'], message: string) => remarks.push({ level, message });
  const named = (test: (column: (typeof columns)[number]) => boolean) =>
    listOf(columns.filter(test).map((column) => nameOf(columns, column)));

  columns.forEach((each, column) => {
    const message = `The heading ${nameOf(columns, each)} is not known, so its column is left out.`;
    if (each.isUnknown && !choices.columns) remarks.push({ level: 'doubt', message, column });
  });
  const leavers = rows.filter(({ hasLeft }) => hasLeft);
  if (leavers.length > 0) {
    const by = named(
      ({ field }) => field === 'status' || field === 'blocked' || field === 'endsOn',
    );
    say(
      'note',
      `The list has ${countOf(leavers.length, 'leaver')}${by && `, going by ${by}`}. Leavers are not imported.`,
    );
  }
  const staying = leavers.flatMap(({ before }) =>
    before && missing.has(before) ? before.name : [],
  );
  if (staying.length > 0 && !choices.deactivateMissing)
    say(
      'doubt',
      `Marked as leavers, but members here until you deactivate them: ${listOf(staying)}.`,
    );
  if (promoted.length > 0) {
    const names = listOf(promoted.map(({ after }) => after.name));
    say('note', `Also made managers, since people in the list report to them: ${names}.`);
  }
  return remarks;
}
