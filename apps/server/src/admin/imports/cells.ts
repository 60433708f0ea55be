import { splitName, type Names } from '@cybershield/core';
import type { Member } from '../../people/members/tables';

const ROLES: [Member['role'], RegExp][] = [
  ['employee', /^(employee|staff|user|learner|member)$/i],
  ['manager', /^(line )?manager$/i],
  ['viewer', /^viewer$/i],
  ['admin', /^admin(istrator)?$/i],
  ['quinl', /^quinl$/i],
];
export const roleIn = (cell: string) => ROLES.find(([, pattern]) => pattern.test(cell))?.[0];

/** Also as Outlook copies it, "Ada Reid <ada@example.com>;", and as a link or an Exchange address. */
export const addressIn = (cell: string): string =>
  (/<([^<>@]+@[^<>]+)>/.exec(cell)?.[1] ?? cell)
    .replace(/^(mailto|smtp):|[;,]$/gi, '')
    .trim()
    .toLowerCase();

/** Letters that nobody has as a first name. */
const SUFFIX = /^(jn?r|sn?r|ii|iii|iv|esq|phd|[bm]sc|[cmo]be)$/i;
/** Qualifications open with capitals, as FCCA, MEng and RN do, or have one inside, as DipSW does. */
const QUALIFICATION = /^([A-Z]{2}|(Dip|Cert|Assoc|Grad|Tech|Ed|Chartered )[A-Z])/;

/** Whether what follows a comma is the letters after a whole name, rather than a first name. */
function isPostNominal(before: string, after: string): boolean {
  const letters = after.replaceAll('.', '');
  // In "LLOYD JONES, ADA" and "Reid, ADA", capitals tell nothing.
  return SUFFIX.test(letters) || (QUALIFICATION.test(letters) && / .*\p{Ll}/u.test(before));
}

/** A whole name, as "Ada Reid" or as "Reid, Ada". Letters after it stay with the last name. */
export function namesIn(cell: string): Names {
  const [start = '', ...rest] = cell.split(/ ?, ?/).filter(Boolean);
  const [next, ...letters] = rest;
  if (next && !isPostNominal(start, next) && letters.every((each) => isPostNominal(cell, each)))
    return { firstName: next, lastName: [start, ...letters].join(', ') };
  const { firstName, lastName } = splitName(start);
  return lastName
    ? { firstName, lastName: [lastName, ...rest].join(', ') }
    : { firstName: [firstName, ...rest].join(', '), lastName };
}

/** What people type where a staff number or a manager is not known yet. */
export const isPlaceholder = (cell: string): boolean =>
  /^(t\.?b\.?[acd]\.?|to be (confirmed|advised)|n\/?a|none|nil|unknown|not known|pending|new( starter)?|temp|agency|contractor|vacant|[-?.x0]+)$/i.test(
    cell,
  );

/** Exports write ="00412" or '00412, so that Excel keeps the zeros. */
export const withoutTextGuard = (cell: string): string =>
  cell.replace(/^="(.*)"$|^'(\d+)$/, '$1$2');

/** Without a spreadsheet's formatting: 8,803, 8 803 and 8803.00 are 8803. */
export function plainNumber(cell: string): string {
  // East Asian keyboards type wide digits.
  const text = cell.normalize('NFKC');
  const isNumber = /^(\d+|[1-9]\d{0,2}([, ]\d{3})+)(\.00?)?$/.test(text);
  return isNumber ? text.replace(/[, ]|\..*/g, '') : cell;
}

/** Excel drops leading zeros, so 00123 and 123 have one key. A placeholder's is empty. */
export function staffKey(given: string): string {
  const number = plainNumber(withoutTextGuard(given));
  if (isPlaceholder(number)) return '';
  return /^\d+$/.test(number) ? number.replace(/^0+/, '') : number.toLowerCase();
}

/** What exports write where there is nothing. */
export const isBlank = (cell: string): boolean => /^(-*|n\/a|#n\/a|null)$/i.test(cell);
