import { REPEATABLE_COLUMNS } from '@cybershield/core';
import { roleIn } from './cells';
import { fieldFor, isOfNoUse, MOST_HEADING_LENGTH, type Field } from './headings';
import type { Remark } from './remarks';
import { headingKey, LEFT_OUT, type Choice } from './remembered';

/** A column's heading, and what is in it near the top of the file. */
export interface Sampled {
  heading: string;
  values: string[];
}

/** What an organisation has said that each heading holds, by `headingKey`. Null leaves it out. */
export type Remembered = Map<string, Field | null>;

/** More different words than this are remarks, not statuses. */
const MOST_STATUS_WORDS = 40;

export const isRepeatable = (field: Field): boolean => REPEATABLE_COLUMNS.includes(field);
const isMostly = (values: string[], test: (value: string) => unknown) =>
  values.filter(test).length * 2 > values.length;
const isHonorific = (cell: string) =>
  /^(mrs?|ms|miss|mx|dr|prof|rev|sir|dame|cllr)\.?$/i.test(cell);

/** Whether the values show that a usual heading means something else here. */
function isContradicted({ heading, values }: Sampled, field: Field): boolean {
  if (values.length === 0) return false;
  if (field === 'role') return !isMostly(values, roleIn);
  if (field === 'jobTitle') return isMostly(values, isHonorific);
  if (field === 'status') return new Set(values).size > MOST_STATUS_WORDS;
  // Entra's is a GUID. Any other system's may be the staff number, so it is asked about.
  return /^id$/i.test(heading) && !isMostly(values, (cell) => /^[\da-f-]{36}$/i.test(cell));
}

function claimOf(column: Sampled, remembered: Remembered) {
  const { heading, values } = column;
  const chosen = remembered.get(headingKey(heading));
  const usual = fieldFor(heading);
  const found = chosen === undefined ? usual : chosen && { field: chosen, rank: -1 };
  const isRefused = chosen === undefined && usual && isContradicted(column, usual.field);
  const field = found && !isRefused ? found.field : null;
  const isAskedAbout = !usual || (isRefused && usual.field === 'directoryId');
  return {
    ...{ field, usual: usual?.field, isRefused, isRemembered: chosen !== undefined },
    order: Number(values.length === 0) * 100 + (found?.rank ?? 0),
    isUnknown:
      chosen === undefined &&
      heading !== '' &&
      values.length > 0 &&
      !!isAskedAbout &&
      !isOfNoUse(heading),
  };
}
type Claim = ReturnType<typeof claimOf>;

function whyLeftOut({ field, usual, isRefused, isRemembered }: Claim, heading: string): Remark[] {
  const because = (level: Remark['level'], why: string) => [
    { level, message: `"${heading}" is left out, ${why}.` },
  ];
  if (isRefused && usual === 'role')
    return because('note', 'since it holds job titles rather than employee or manager');
  if (isRefused && usual === 'status')
    return because('doubt', 'since it does not say who has left');
  if (!isRemembered || field || !usual) return [];
  const namesLeavers = usual === 'status' || usual === 'blocked' || usual === 'endsOn';
  return because(namesLeavers ? 'doubt' : 'note', 'as was chosen for an earlier list');
}

/** With no headings, a lone column of addresses and a lone one beside it can only be these. */
function guessUnheaded(columns: Sampled[], fields: (Field | null)[]): void {
  const unclaimed = () => columns.filter(({ values }, at) => !fields[at] && values.length > 0);
  const [only, ...others] = unclaimed().filter(({ values }) =>
    isMostly(values, (cell) => cell.includes('@')),
  );
  if (only?.heading === '' && others.length === 0 && !fields.includes('email'))
    fields[columns.indexOf(only)] = 'email';
  const [other, ...more] = unclaimed();
  if (other?.heading === '' && more.length === 0 && fields.filter(Boolean).length === 1)
    fields[columns.indexOf(other)] = 'fullName';
}

/** Gives each column the field that its heading and its values agree on. */
export function recognise(columns: Sampled[], remembered: Remembered) {
  const claims = columns.map((column) => claimOf(column, remembered));
  const isOutranked = ({ field, order }: Claim) =>
    claims.some((other) => other.field === field && other.order < order);
  const fields = claims.map((claim) =>
    claim.field && (isRepeatable(claim.field) || !isOutranked(claim)) ? claim.field : null,
  );
  const preferred = fields.indexOf('preferredName');
  if (preferred >= 0 && fields.includes('lastName') && !fields.includes('firstName'))
    fields[preferred] = 'firstName';
  guessUnheaded(columns, fields);
  return {
    fields,
    unknown: claims.map(({ isUnknown }, at) => isUnknown && !fields[at]),
    remarks: claims.map((claim, at) => whyLeftOut(claim, columns[at]?.heading ?? '')),
  };
}

/** The least that must be remembered for these headings to be read as `chosen` next time. */
export function headingChoices(
  columns: Sampled[],
  chosen: (Field | null)[],
  remembered: Remembered,
): Choice[] {
  const learnt = new Map(remembered);
  const keys = columns.map(({ heading }) => headingKey(heading));
  const choices: Choice[] = [];
  // Fields first, since choosing one column for a field already leaves out its rivals.
  for (const isField of [true, false]) {
    const { fields, unknown } = recognise(columns, learnt);
    columns.forEach(({ heading }, at) => {
      const [key, field] = [headingKey(heading), chosen[at] ?? null];
      const canBeKnown =
        key && key.length <= MOST_HEADING_LENGTH && keys.indexOf(key) === keys.lastIndexOf(key);
      if (!canBeKnown || isField !== (field !== null)) return;
      if (field === fields[at] && !unknown[at]) return;
      learnt.set(key, field);
      choices.push({ kind: 'heading', key, label: heading, meaning: field ?? LEFT_OUT });
    });
  }
  return choices;
}
