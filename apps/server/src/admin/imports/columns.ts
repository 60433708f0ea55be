import { hasLeft, roleIn } from './cells';
import { MOST_LINES_ABOVE, MOST_ROWS, tooManyRows, type GridRow } from './file/grid';
import { fieldFor, headingScore, type Field } from './headings';

const SAMPLE_ROWS = 200;
const MOST_FOOTER_LINES = 50;

export interface Column {
  heading: string;
  field: Field | null;
  /** The first value in it. */
  sample: string;
}

export interface Layout {
  /** Null where the file has none. */
  headingLine: number | null;
  columns: Column[];
  people: GridRow[];
  /** What the admin must settle before any row can be read. */
  questions: string[];
  notes: string[];
}

const isMostly = (values: string[], test: (value: string) => unknown) =>
  values.filter(test).length * 2 > values.length;
const hasAddress = ({ cells }: GridRow) => cells.some((cell) => cell.includes('@'));

const isFooter = (row: GridRow) =>
  !hasAddress(row) &&
  /^(grand )?(totals?|count|generated|printed|exported|end of|page \d|\(?\d+ (rows?|records?|employees|people))\b/i.test(
    row.cells.find(Boolean) ?? '',
  );

function findHeading(rows: GridRow[]): GridRow | undefined {
  const top = rows.slice(0, MOST_LINES_ABOVE);
  const scores = top.map(({ cells }) => headingScore(cells));
  const best = Math.max(...scores);
  if (best >= 2) return top[scores.indexOf(best)];
  // Headings that we do not know are the row above the first address.
  return top[top.findIndex(hasAddress) - 1] ?? (best > 0 ? top[scores.indexOf(best)] : undefined);
}

const nameOf = (columns: Column[], column: Column) =>
  column.heading ? `"${column.heading}"` : `column ${columns.indexOf(column) + 1}`;

/** Gives each column the field that its heading and its values agree on. */
function recognise({ columns, notes }: Layout, valuesOf: (column: Column) => string[]): void {
  const claims = columns.map((column) => ({
    column,
    ...fieldFor(column.heading),
    isEmpty: valuesOf(column).length === 0,
  }));
  const order = ({ isEmpty, rank = 0 }: (typeof claims)[number]) => Number(isEmpty) * 100 + rank;
  for (const claim of claims) {
    const { column, field = null } = claim;
    if (claims.some((other) => other.field === field && order(other) < order(claim))) continue;
    const test = { role: roleIn, status: (cell: string) => hasLeft(cell) !== undefined }[
      field as string
    ];
    if (!test || claim.isEmpty || isMostly(valuesOf(column), test)) column.field = field;
    else if (field === 'role')
      notes.push(
        `${nameOf(columns, column)} is left out, since it holds job titles rather than employee or manager.`,
      );
    else notes.push(`${nameOf(columns, column)} is left out, since it does not say who has left.`);
  }
  const unclaimed = () => columns.filter((column) => !column.field && valuesOf(column).length > 0);
  const addresses = unclaimed().filter((column) =>
    isMostly(valuesOf(column), (cell) => cell.includes('@')),
  );
  const [only] = addresses;
  if (
    only &&
    addresses.length === 1 &&
    !only.heading &&
    !columns.some(({ field }) => field === 'email')
  )
    only.field = 'email';
  const [other, ...more] = unclaimed();
  if (
    other &&
    !other.heading &&
    more.length === 0 &&
    columns.filter(({ field }) => field).length === 1
  )
    other.field = 'fullName';
}

function ask({ columns, questions }: Layout): void {
  const has = (...fields: Field[]) => columns.some(({ field }) => field && fields.includes(field));
  for (const column of columns) {
    const twin = columns.find(({ field }) => field && field === column.field);
    if (twin && twin !== column) {
      questions.push(
        `Columns ${columns.indexOf(twin) + 1} and ${columns.indexOf(column) + 1} (${nameOf(columns, column)}) hold the same thing. Choose which to use.`,
      );
    }
  }
  if (!has('email', 'signInName', 'staffNumber', 'memberId'))
    questions.push('Choose the column that holds email addresses.');
  if (!has('firstName', 'fullName'))
    questions.push('Choose the column that holds names, or those for first and last names.');
}

/** Finds the heading, and what each column holds. `chosen` is the admin's own answer, column by column. */
export function layOutColumns(rows: GridRow[], chosen?: (Field | null)[]): Layout {
  const heading = findHeading(rows);
  const repeatsHeading = ({ cells }: GridRow) =>
    cells.length === heading?.cells.length &&
    cells.every((cell, index) => cell === heading.cells[index]);
  const people = rows.filter((row) => row.line > (heading?.line ?? 0) && !repeatsHeading(row));
  const notes: string[] = [];
  // A report may end with a total, or with who printed it.
  for (
    let last = people.at(-1);
    last && people.length > 1 && notes.length < MOST_FOOTER_LINES && isFooter(last);
    last = people.at(-1)
  ) {
    notes.unshift(
      `Line ${last.line} is left out, since it is not a person: "${last.cells.filter(Boolean).join(' ').slice(0, 80)}".`,
    );
    people.pop();
  }
  if (people.length > MOST_ROWS) throw tooManyRows();

  const sample = people.slice(0, SAMPLE_ROWS);
  const width = heading?.cells.length ?? Math.max(...sample.map(({ cells }) => cells.length));
  const values = Array.from({ length: width }, (_, index) =>
    sample.flatMap(({ cells }) => cells[index] || []),
  );
  const columns = values.map((each, index): Column => ({
    heading: heading?.cells[index] ?? '',
    field: chosen?.[index] ?? null,
    sample: each[0] ?? '',
  }));
  const layout = { headingLine: heading?.line ?? null, columns, people, questions: [], notes };
  if (!chosen) recognise(layout, (column) => values[columns.indexOf(column)] ?? []);
  ask(layout);
  return layout;
}
