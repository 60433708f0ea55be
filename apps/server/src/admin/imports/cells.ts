import { splitName, type Names } from '@cybershield/core';
import type { Member } from '../../people/members/tables';

const ROLES: [Member['role'], RegExp][] = [
  ['employee', /^(employee|staff|user|learner|member)$/i],
  ['manager', /^(line )?manager$/i],
  ['admin', /^admin(istrator)?$/i],
  ['quinl', /^quinl$/i],
];
export const roleIn = (cell: string) => ROLES.find(([, pattern]) => pattern.test(cell))?.[0];

const HERE =
  /^(active|current|employed|enabled|invited|live|true|yes|y|1|on leave|probation|new starter|starter)$/i;
const GONE =
  /^(inactive|leaver|left|terminated|former|disabled|deactivated|suspended|archived|deleted|retired|false|no|n|0)$/i;

/** Undefined for a word that says neither. */
export const hasLeft = (cell: string) =>
  GONE.test(cell) ? true : HERE.test(cell) || !cell ? false : undefined;

/** Also as Outlook copies it, "Ada Reid <ada@example.com>;", and as a link or an Exchange address. */
export const addressIn = (cell: string): string =>
  (/<([^<>@]+@[^<>]+)>/.exec(cell)?.[1] ?? cell)
    .replace(/^(mailto|smtp):|[;,]$/gi, '')
    .trim()
    .toLowerCase();

const SUFFIX = /^(jr|sr|ii|iii|phd|mbe|obe|cbe)\.?$/i;

/** A whole name, as "Ada Reid" or as "Reid, Ada". */
export function namesIn(cell: string): Names {
  const [lastName, firstName, ...more] = cell.split(/ ?, ?/);
  return lastName && firstName && more.length === 0 && !SUFFIX.test(firstName)
    ? { firstName, lastName }
    : splitName(cell);
}

/** Active Directory names a manager as "CN=Reid\, Ada,OU=Staff,DC=example". */
export const commonNameIn = (cell: string): string =>
  /^CN=((?:\\.|[^,\\])+),/i.exec(cell)?.[1]?.replace(/\\(.)/g, '$1') ?? cell;

/** What people type where a staff number or a manager is not known yet. */
export const isPlaceholder = (cell: string): boolean =>
  /^(t\.?b\.?[acd]\.?|to be (confirmed|advised)|n\/?a|none|nil|unknown|not known|pending|new( starter)?|temp|agency|contractor|vacant|[-?.x0]+)$/i.test(
    cell,
  );

/** Excel drops leading zeros, so 00123 and 123 have one key. A placeholder's is empty. */
export function staffKey(number: string): string {
  if (isPlaceholder(number)) return '';
  return /^\d+$/.test(number) ? number.replace(/^0+/, '') : number.toLowerCase();
}

/** What exports write where there is nothing. */
export const isBlank = (cell: string): boolean => /^(-*|n\/a|#n\/a|null)$/i.test(cell);
