import { accountEmailSchema, fullName, needsMfa } from '@cybershield/core';
import type { z } from 'zod';
import { dayInWords } from '../../people/calendar/calendar';
import { departmentSchema, nameSchema, staffNumberSchema } from '../../people/members/fields';
import { roleIn, staffKey } from './cells';
import type { Directory } from './directory';
import type { Entry } from './entries';
import { languageIn } from './languages';
import { isRehire } from './left-out';
import { remark, type Row } from './row-shape';

const LABELS = { department: 'Department', jobTitle: 'Job title', location: 'Location' };
const MOST_LABEL_LENGTH = 100;

function valid<Value>(row: Row, label: string, schema: z.ZodType<Value>, cell: string) {
  const { data, error } = schema.safeParse(cell);
  const why = error?.issues[0]?.message.replace(/\.$/, '');
  if (why) remark(row, 'fault', `${label} "${cell.slice(0, MOST_LABEL_LENGTH)}": ${why}.`);
  return data;
}

function takeName(row: Row, { cells }: Entry): void {
  const { before, after } = row;
  const name = fullName(row);
  if (!name && !before) remark(row, 'fault', 'The name is missing.');
  if (!name || name === before?.name || cells.fullName === before?.name) return;
  // An empty cell erases nothing, and that includes half of a name.
  if ((!row.firstName || !row.lastName) && ` ${before?.name} `.includes(` ${name} `)) return;
  after.name = valid(row, 'Name', nameSchema, name) ?? after.name;
}

function takeAddress(row: Row, { cells }: Entry, { byEmail }: Directory): void {
  const { before, after } = row;
  const { email, staffNumber, signInName } = cells;
  if (!email && !staffNumber && !before) {
    const why =
      signInName && `, and the sign-in name ${signInName.slice(0, 100)} cannot receive mail`;
    remark(row, 'fault', `The email address is missing${why}. Give an address or a staff number.`);
  }
  if (!email || email === before?.email) return;
  const [owner] = byEmail.get(email);
  if (owner) {
    const message = `${email} belongs to another member, ${owner.name}. Check the staff number.`;
    remark(row, 'fault', message);
  } else if (before?.accountId) {
    remark(row, 'note', 'Their address stays, since they sign in with it.');
  } else after.email = valid(row, 'Email address', accountEmailSchema, email) ?? after.email;
}

function takeStaffNumber(row: Row, cell: string, { byStaffNumber }: Directory): void {
  const { after } = row;
  const key = staffKey(cell);
  if (!cell || key === staffKey(after.staffNumber ?? '')) return;
  const owner = byStaffNumber.get(key).find(({ status }) => status !== 'deactivated');
  if (owner) remark(row, 'fault', `Staff number ${cell} belongs to another member, ${owner.name}.`);
  after.staffNumber = valid(row, 'Staff number', staffNumberSchema, cell) ?? after.staffNumber;
}

function takeRole(row: Row, cell: string): void {
  const role = cell ? roleIn(cell) : undefined;
  if (role && !needsMfa(role)) row.after.role = role;
  else if (role) {
    const what = role === 'viewer' ? 'a viewer' : 'an admin';
    const fix = 'Import them as an employee, then change their role.';
    remark(row, 'fault', `An import cannot make ${what}. ${fix}`);
  } else if (cell) remark(row, 'fault', `Role "${cell.slice(0, 100)}": Use employee or manager.`);
}

function takeDates(row: Row, entry: Entry, hasEndColumn: boolean): void {
  const { after } = row;
  const { startsOn, endsOn } = entry.cells;
  if (startsOn) after.startsOn = startsOn;
  if (isRehire(entry)) {
    const message = `Their end date, ${dayInWords(endsOn)}, is before their start date, so it is left out.`;
    remark(row, 'doubt', message);
  } else if (endsOn) after.endsOn = endsOn;
  else if (entry.isOpenEnded) after.endsOn = null;
  else if (after.endsOn && hasEndColumn) {
    const stays = `They still end on ${dayInWords(after.endsOn)}, since an empty cell erases nothing.`;
    remark(row, 'doubt', `${stays} If they are staying, write "none" there.`);
  }
  if (after.startsOn && after.endsOn && after.endsOn < after.startsOn) {
    const dates = `start on ${dayInWords(after.startsOn)}, after they end on ${dayInWords(after.endsOn)}`;
    remark(row, 'fault', `They would ${dates}. Give both dates.`);
  }
}

function takeStatus(row: Row, { status: { meaning, unknown } }: Entry, { absences }: Directory) {
  const span = absences.get(row.after.id);
  if (unknown) {
    const message = `Status "${unknown}" is not known. Say whether it means at work, away or left.`;
    // Another column may have said enough.
    remark(row, meaning ? 'doubt' : 'fault', message);
  }
  const isAway = meaning === 'away';
  if ((!isAway && meaning !== 'at-work') || isAway === row.after.isAway) return;
  if (span?.setBy === 'admin') remark(row, 'note', 'Their time away stays as an admin set it.');
  else row.after.isAway = isAway;
}

/** Takes from the file each value that is given and differs. An empty cell never erases anything. */
export function valueTaker(directory: Directory, hasEndColumn: boolean) {
  const validLabels = new Set<string>();
  const languages = new Map<string, string | undefined>();

  function takeLabel(row: Row, field: keyof typeof LABELS, cell: string): void {
    if (!cell || cell === row.after[field]) return;
    if (validLabels.has(cell) || valid(row, LABELS[field], departmentSchema, cell)) {
      validLabels.add(cell);
      row.after[field] = cell;
    }
  }

  function takeLanguage(row: Row, cell: string): void {
    if (!cell || cell === row.after.language) return;
    if (!languages.has(cell)) languages.set(cell, languageIn(cell));
    const tag = languages.get(cell);
    if (tag) row.after.language = tag;
    else remark(row, 'doubt', `Language "${cell.slice(0, 100)}" is not known, so it is left out.`);
  }

  return (row: Row, entry: Entry): void => {
    const { cells } = entry;
    takeName(row, entry);
    takeAddress(row, entry, directory);
    takeStaffNumber(row, cells.staffNumber, directory);
    takeRole(row, cells.role);
    for (const field of ['department', 'jobTitle', 'location'] as const)
      takeLabel(row, field, cells[field]);
    takeLanguage(row, cells.language);
    takeDates(row, entry, hasEndColumn);
    takeStatus(row, entry, directory);
  };
}
