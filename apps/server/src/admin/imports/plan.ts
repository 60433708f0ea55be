import { needsMfa } from '@cybershield/core';
import type { Deps } from '../../platform/deps';
import { countSeats } from '../../people/members/seats';
import { forEachYielding } from '../../platform/threads/yielding';
import { inDocumentsThread } from '../../platform/threads/documents';
import type { Listed } from '../../people/members/pages';
import { staffKey } from './cells';
import { layOutColumns } from './columns';
import { readDirectory } from './directory';
import { readEntries } from './entries';
import type { Encoding } from './file/encodings';
import { unpackGrid } from './file/grid';
import type { Field } from './headings';
import { linkManagers } from './managers';
import { isHeldBack, readRow, type Row } from './row';
import type { readFile } from './file/read-file';
import { EDITABLE } from './batch-shape';

const readInThread = inDocumentsThread<typeof readFile>('readFile');

export interface Choices {
  columns?: (Field | null)[];
  encoding?: Encoding;
  sheet?: string;
  deactivateMissing: boolean;
  /** By line, the member whom the admin says that a held-back row is. */
  samePerson?: Map<number, string>;
}

export const changesIn = ({ before, after }: Row) =>
  before ? EDITABLE.filter((field) => after[field] !== before[field]) : [];

export function actionOf(row: Row) {
  if (row.problems.length > 0) return 'fault';
  if (row.isSkipped) return 'skip';
  if (!row.before) return 'add';
  return changesIn(row).length > 0 ? 'change' : 'none';
}

function reportRepeats(rows: Row[]): Promise<void> {
  const firstLines = new Map<string, number>();
  return forEachYielding(rows, (row) => {
    const { before, after } = row;
    // HR lists keep a rehired person's old row.
    if (row.hasLeft || isHeldBack(row)) return;
    const keys = {
      person: before?.id,
      'email address': after.email !== before?.email && after.email,
      'staff number':
        after.staffNumber !== before?.staffNumber &&
        after.staffNumber &&
        staffKey(after.staffNumber),
    };
    for (const [what, value] of Object.entries(keys)) {
      if (!value || row.isRepeat) continue;
      const first = firstLines.get(`${what} ${value}`);
      if (first === undefined) firstLines.set(`${what} ${value}`, row.line);
      else {
        row.problems.push(`Line ${first} has the same ${what}. Keep one of them.`);
        row.isRepeat = true;
      }
    }
  });
}

/** Works out all that a file would do, changing nothing. */
export async function planImport(
  deps: Deps,
  organisationId: string,
  bytes: Buffer,
  choices: Choices,
) {
  const grid = await unpackGrid(await readInThread(organisationId, bytes, choices));
  const layout = layOutColumns(grid.rows, choices.columns);
  const { questions, columns, people } = layout;
  if (people.length === 0)
    questions.splice(0, Infinity, 'The file has headings, but nobody under them.');
  if (choices.sheet === undefined && (grid.sheets?.length ?? 0) > 1) {
    questions.unshift(`Several sheets hold people: ${grid.sheets?.join(', ')}. Choose one.`);
  }

  const directory = await readDirectory(deps, organisationId);
  const rows: Row[] = [];
  const entries = await readEntries(questions.length > 0 ? [] : people, columns, directory);
  await forEachYielding(entries, (entry) =>
    rows.push(readRow(entry, directory, choices.samePerson?.get(entry.line))),
  );
  await reportRepeats(rows);
  const listed = new Set<string>();
  await forEachYielding(rows, ({ before, candidates, problems, hasLeft }) => {
    // A faulty row may yet prove to be any of its candidates.
    if (problems.length > 0) for (const { id } of candidates) listed.add(id);
    else if (before && !hasLeft) listed.add(before.id);
  });
  const isMissing = ({ id, status, role }: Listed) =>
    !listed.has(id) && status !== 'deactivated' && !needsMfa(role);
  const missing = rows.length > 0 ? [...directory.byId.values()].filter(isMissing) : [];
  await linkManagers(rows, directory, (member) => choices.deactivateMissing && isMissing(member));

  const leavers = choices.deactivateMissing ? missing : [];
  const { used, seats } = await countSeats(deps.database, organisationId);
  const needed = used + rows.filter((row) => actionOf(row) === 'add').length - leavers.length;
  return {
    grid,
    layout,
    directory,
    rows,
    missing,
    leavers,
    seats: { used, needed, bought: seats },
  };
}
export type Plan = Awaited<ReturnType<typeof planImport>>;

export function seatShortage({ seats: { used, needed, bought } }: Plan): string | undefined {
  if (needed <= Math.max(used, bought)) return undefined;
  return `This needs ${needed} seats, and you have ${bought}. Add ${needed - bought} more, or deactivate people who have left.`;
}
