import { needsMfa } from '@cybershield/core';
import type { Deps } from '../../platform/deps';
import { countSeats } from '../../people/members/seats';
import { forEachYielding } from '../../platform/threads/yielding';
import { inDocumentsThread } from '../../platform/threads/documents';
import { layOutColumns } from './columns';
import { settleDates } from './date-order';
import { readDirectory, type Directory, type Person } from './directory';
import { doubtNamesakes, fileRemarks, placeRemarks } from './doubts';
import { readEntries } from './entries';
import type { Encoding } from './file/encodings';
import { unpackGrid } from './file/grid';
import type { readFile } from './file/read-file';
import { planGroups } from './groups';
import type { Field } from './headings';
import { linkManagers } from './managers';
import { readRemembered, statusKey, type Choice, type ChosenOrder } from './remembered';
import { reportRepeats } from './repeats';
import { rowReader, type RowChoices } from './row';
import { actionOf, isFaulty, remarkOnCell, type Row } from './row-shape';
import type { Meaning } from './status-words';
import { statusReader, type StatusReader } from './statuses';

const readInThread = inDocumentsThread<typeof readFile>('readFile');

export interface Choices extends RowChoices {
  columns?: (Field | null)[];
  encoding?: Encoding;
  sheet?: string;
  /** What status words mean, by their keys. */
  statuses?: Map<string, Meaning>;
  dateOrder?: ChosenOrder;
  deactivateMissing: boolean;
}

/** Current members, admins and viewers aside, who have no row or a leaver's. */
async function findMissing(rows: Row[], { byId }: Directory): Promise<Set<Person>> {
  const listed = new Set<string>();
  await forEachYielding(rows, (row) => {
    // A faulty row may yet prove to be any of its candidates.
    if (isFaulty(row)) for (const { id } of row.candidates) listed.add(id);
    else if (row.before && !row.hasLeft) listed.add(row.before.id);
  });
  const missing = new Set<Person>();
  await forEachYielding(rows.length > 0 ? byId.values() : [], (member) => {
    const { id, status, role } = member;
    if (!listed.has(id) && status !== 'deactivated' && !needsMfa(role)) missing.add(member);
  });
  return missing;
}

const statusChoices = (
  { words }: StatusReader,
  { statuses }: Choices,
  known: Map<string, Meaning>,
) =>
  [...words.values()].flatMap(({ key }): Choice[] => {
    const meaning = statuses?.get(key);
    return meaning && meaning !== known.get(key)
      ? [{ kind: 'status', key, label: null, meaning }]
      : [];
  });

/** Works out all that a file would do, changing nothing. */
export async function planImport(
  deps: Deps,
  organisationId: string,
  bytes: Buffer,
  choices: Choices,
) {
  const { encoding, sheet, deactivateMissing } = choices;
  const grid = await unpackGrid(await readInThread(organisationId, bytes, { encoding, sheet }));
  const remembered = await readRemembered(deps, organisationId);
  const layout = layOutColumns(grid.rows, remembered.headings, choices.columns);
  const { questions, columns, people } = layout;
  if (people.length === 0)
    questions.splice(0, Infinity, 'The file has headings, but nobody under them.');
  if (sheet === undefined && (grid.sheets?.length ?? 0) > 1) {
    questions.unshift(`Several sheets hold people: ${grid.sheets?.join(', ')}. Choose one.`);
  }
  const remarksByLine = await placeRemarks(grid.remarks, layout);
  const dates = await settleDates(layout, {
    ...{ chosen: choices.dateOrder, remembered: remembered.dateOrder },
    isFrom1904: grid.isFrom1904,
  });
  const statuses = statusReader(
    (word) => statusKey(deps, organisationId, word),
    new Map([...remembered.statuses, ...(choices.statuses ?? [])]),
  );

  const directory = await readDirectory(deps, organisationId);
  const readers = { columns, statuses, dayIn: dates.dayIn };
  const entries = await readEntries(questions.length > 0 ? [] : people, readers, directory);
  const readRow = rowReader(entries, columns, directory, choices);
  const rows: Row[] = [];
  await forEachYielding(entries, (entry) => {
    const row = readRow(entry);
    for (const { level, message } of row.isSkipped ? [] : remarksByLine.get(String(row.line)))
      remarkOnCell(row, level, message);
    rows.push(row);
  });
  await reportRepeats(rows);
  layout.remarks.push(...(await planGroups(deps, organisationId, rows)));
  const missing = await findMissing(rows, directory);
  await doubtNamesakes(rows, missing);
  const promoted = await linkManagers(rows, directory, (member) =>
    deactivateMissing ? missing.has(directory.byId.get(member.id) ?? member) : false,
  );
  layout.remarks.push(...fileRemarks({ layout, rows, missing, promoted }, choices));
  layout.toRemember.push(...statusChoices(statuses, choices, remembered.statuses));

  const leavers = deactivateMissing ? [...missing] : [];
  const { used, seats } = await countSeats(deps.database, organisationId);
  const added = rows.filter((row) => !row.before && actionOf(row) === 'add').length;
  return {
    ...{ grid, layout, dates, statuses, directory, rows, promoted, leavers },
    missing: [...missing],
    seats: { used, needed: used + added - leavers.length, bought: seats },
  };
}
export type Plan = Awaited<ReturnType<typeof planImport>>;

export function seatShortage({ seats: { used, needed, bought } }: Plan): string | undefined {
  if (needed <= Math.max(used, bought)) return undefined;
  return `This needs ${needed} seats, and you have ${bought}. Add ${needed - bought} more, or deactivate people who have left.`;
}
