import { MOST_LINES_ABOVE, MOST_ROWS, tooManyRows, type GridRow } from './file/grid';
import { headingScore, type Field } from './headings';
import { headingChoices, isRepeatable, recognise, type Remembered } from './recognise';
import type { Remark } from './remarks';
import { headingKey, type Choice } from './remembered';

const SAMPLE_ROWS = 200;
const MOST_FOOTER_LINES = 50;

export interface Column {
  heading: string;
  field: Field | null;
  /** The first value in it. */
  sample: string;
  /** Its heading is not a usual one, and no earlier list settled it. */
  isUnknown: boolean;
}

export interface Layout {
  /** Null where the file has none. */
  headingLine: number | null;
  columns: Column[];
  people: GridRow[];
  /** What the admin must settle before any row can be read. */
  questions: string[];
  remarks: Remark[];
  toRemember: Choice[];
}

const hasAddress = ({ cells }: GridRow) => cells.some((cell) => cell.includes('@'));
const hasNumber = ({ cells }: GridRow) => cells.some((cell) => /^\p{L}{0,3}\d+$/u.test(cell));

const isFooter = (row: GridRow) =>
  !hasAddress(row) &&
  /^(grand )?(totals?|count|generated|printed|exported|end of|page \d|\(?\d+ (rows?|records?|employees|people))\b/i.test(
    row.cells.find(Boolean) ?? '',
  );

function findHeading(rows: GridRow[], remembered: Remembered): GridRow | undefined {
  const top = rows.slice(0, MOST_LINES_ABOVE);
  const scores = top.map(
    ({ cells }) =>
      headingScore(cells) + cells.filter((cell) => remembered.has(headingKey(cell))).length,
  );
  const best = Math.max(...scores);
  if (best >= 2) return top[scores.indexOf(best)];
  // Headings that we do not know are the row above the first address or staff number.
  const first = top.findIndex((row) => hasAddress(row) || hasNumber(row));
  return top[first - 1] ?? (best > 0 ? top[scores.indexOf(best)] : undefined);
}

/** A report may end with a total, or with who printed it. */
function dropFooter(people: GridRow[]): Remark[] {
  const notes: Remark[] = [];
  for (
    let last = people.at(-1);
    last && people.length > 1 && notes.length < MOST_FOOTER_LINES && isFooter(last);
    last = people.at(-1)
  ) {
    const text = last.cells.filter(Boolean).join(' ').slice(0, 80);
    const message = `Line ${last.line} is left out, since it is not a person: "${text}".`;
    notes.unshift({ level: 'note', message });
    people.pop();
  }
  return notes;
}

export const nameOf = (columns: Column[], column: Column): string =>
  column.heading ? `"${column.heading}"` : `column ${columns.indexOf(column) + 1}`;

function ask({ columns, people, questions, remarks }: Layout, isChosen: boolean): void {
  const has = (...fields: Field[]) => columns.some(({ field }) => field && fields.includes(field));
  for (const column of columns) {
    const twin = columns.find(
      ({ field }) => field && field === column.field && !isRepeatable(field),
    );
    if (twin && twin !== column) {
      questions.push(
        `Columns ${columns.indexOf(twin) + 1} and ${columns.indexOf(column) + 1} (${nameOf(columns, column)}) hold the same thing. Choose which to use.`,
      );
    }
  }
  const addresses = columns.find(({ isUnknown, sample }) => isUnknown && sample.includes('@'));
  // Staff numbers alone would do, and everyone would be added as having no address.
  if (addresses && !isChosen && !has('email', 'signInName'))
    questions.push(`${nameOf(columns, addresses)} holds email addresses. Choose whose they are.`);
  else if (!has('email', 'signInName', 'staffNumber', 'memberId'))
    questions.push('Choose the column that holds email addresses, or the one for staff numbers.');
  if (!has('firstName', 'fullName'))
    questions.push('Choose the column that holds names, or those for first and last names.');
  else if (!has('lastName', 'fullName')) {
    if (!isChosen && columns.some(({ isUnknown }) => isUnknown))
      questions.push('Choose the column that holds last names.');
    else remarks.push({ level: 'doubt', message: 'No column holds last names.' });
  }
  columns.forEach((column, at) => {
    const isName = column.field === 'firstName' || column.field === 'lastName';
    if (!isName || has('fullName') || people.some(({ cells }) => cells[at])) return;
    const message = `The column ${nameOf(columns, column)} is empty, so new people will have half a name.`;
    remarks.push({ level: 'doubt', message });
  });
}

/** Finds the heading, and what each column holds. `chosen` is the admin's own answer, column by column. */
export function layOutColumns(
  rows: GridRow[],
  remembered: Remembered,
  chosen?: (Field | null)[],
): Layout {
  const heading = findHeading(rows, remembered);
  const repeatsHeading = ({ cells }: GridRow) =>
    cells.length === heading?.cells.length &&
    cells.every((cell, index) => cell === heading.cells[index]);
  const people = rows.filter((row) => row.line > (heading?.line ?? 0) && !repeatsHeading(row));
  const remarks = dropFooter(people);
  if (people.length > MOST_ROWS) throw tooManyRows();

  const sample = people.slice(0, SAMPLE_ROWS);
  const width = heading?.cells.length ?? Math.max(...sample.map(({ cells }) => cells.length));
  const sampled = Array.from({ length: width }, (_, index) => ({
    heading: heading?.cells[index] ?? '',
    values: sample.flatMap(({ cells }) => cells[index] || []),
  }));
  const found = recognise(sampled, remembered);
  const columns = sampled.map(({ heading, values }, index): Column => {
    const field = (chosen ?? found.fields)[index] ?? null;
    if (!field) remarks.push(...(found.remarks[index] ?? []));
    return { heading, field, sample: values[0] ?? '', isUnknown: found.unknown[index] === true };
  });
  const toRemember = chosen ? headingChoices(sampled, chosen, remembered) : [];
  const headingLine = heading?.line ?? null;
  const layout = { headingLine, columns, people, questions: [], remarks, toRemember };
  ask(layout, chosen !== undefined);
  return layout;
}
