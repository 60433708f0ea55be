import { randomUUID } from 'node:crypto';
import { accountEmailSchema, fullName, needsMfa, type Names } from '@cybershield/core';
import type { z } from 'zod';
import { departmentSchema, nameSchema, staffNumberSchema } from '../../people/members/fields';
import type { Listed } from '../../people/members/pages';
import { hasLeft, roleIn, staffKey } from './cells';
import type { Directory } from './directory';
import type { Cells, Entry } from './entries';
import { describeConflict, type Claim } from './match';

/** One row of the file, and the member as it would leave them. */
export interface Row extends Names {
  line: number;
  before?: Listed;
  after: Listed;
  /** Every member whom it might be. */
  candidates: Listed[];
  /** It has this member's number, address or id, but seems to be someone else. */
  conflict?: { member: Listed; claim: Claim; isConfirmed: boolean };
  /** The manager and the role as the file gives them. */
  manager: string;
  statesRole: boolean;
  hasLeft: boolean;
  isSkipped: boolean;
  /** An earlier row is the same person. */
  isRepeat?: true;
  note?: string;
  problems: string[];
}

export const isHeldBack = ({ conflict }: Row): boolean => conflict?.isConfirmed === false;

function whyLeftAlone(before: Listed | undefined, cells: Cells): string | undefined {
  if (before?.status === 'deactivated')
    return 'Deactivated here. Only an admin can reactivate them.';
  if (before && needsMfa(before.role)) return 'An import never changes an admin.';
  if (hasLeft(cells.status)) return `The file marks them as "${cells.status}".`;
  return /#ext#@/i.test(cells.signInName) ? 'A guest from another organisation.' : undefined;
}

/** Takes from the file each value that is given and differs. An empty cell never erases anything. */
function takeValues(row: Row, cells: Cells, { byEmail, byStaffNumber }: Directory): void {
  const { before, after, problems } = row;
  function valid<Value>(
    label: string,
    schema: z.ZodType<Value>,
    cell: string,
    otherwise: Value,
  ): Value {
    const { success, data, error } = schema.safeParse(cell);
    const isGarbled = cell.includes('\ufffd') || /\p{L}\?+\p{L}|^\?\p{L}/u.test(cell);
    if (success && !isGarbled) return data;
    const why =
      error?.issues[0]?.message.replace(/\.$/, '') ??
      'A letter was lost when the file was saved. Save it as "CSV UTF-8" or XLSX';
    problems.push(`${label} "${cell.slice(0, 100)}": ${why}.`);
    return otherwise;
  }

  const name = fullName(row);
  if (!name && !before) problems.push('The name is missing.');
  if (name && name !== before?.name && cells.fullName !== before?.name)
    after.name = valid('Name', nameSchema, name, after.name);
  if (!cells.email && !before) problems.push('The email address is missing.');
  if (cells.email && cells.email !== before?.email) {
    const [holder] = byEmail.get(cells.email);
    if (holder)
      problems.push(
        `${cells.email} belongs to another member, ${holder.name}. Check the staff number.`,
      );
    else if (before?.accountId || before?.status === 'invited')
      row.note = 'Their address stays, since they sign in with it.';
    else
      after.email = valid<string | null>(
        'Email address',
        accountEmailSchema,
        cells.email,
        after.email,
      );
  }
  if (cells.department && cells.department !== before?.department) {
    after.department = valid('Department', departmentSchema, cells.department, after.department);
  }
  if (cells.staffNumber && staffKey(cells.staffNumber) !== staffKey(before?.staffNumber ?? '')) {
    const holder = byStaffNumber
      .get(staffKey(cells.staffNumber))
      .find(({ status }) => status !== 'deactivated');
    if (holder)
      problems.push(`Staff number ${cells.staffNumber} belongs to another member, ${holder.name}.`);
    after.staffNumber = valid(
      'Staff number',
      staffNumberSchema,
      cells.staffNumber,
      after.staffNumber,
    );
  }
  const role = roleIn(cells.role);
  if (role && !needsMfa(role)) after.role = role;
  else if (role)
    problems.push(
      'An import cannot make an admin. Import them as an employee, then change their role.',
    );
  else if (cells.role)
    problems.push(`Role "${cells.role.slice(0, 100)}": Use employee or manager.`);
  if (hasLeft(cells.status) === undefined)
    problems.push(`Status "${cells.status.slice(0, 100)}": Use active or left.`);
}

/** Ids in the order of the file keep a batch's rows together in each index, so fewer pages are written. */
const newId = (line: number) => line.toString(16).padStart(8, '0') + randomUUID().slice(8);

/** `confirmedId` is the member whom the admin says that this row is. */
export function readRow(entry: Entry, directory: Directory, confirmedId?: string): Row {
  const { line, cells, firstName, lastName, match } = entry;
  const { member, ties } = match;
  const problems: string[] = [];
  const isDoubted = member !== undefined && !match.isSamePerson;
  // A leaver's or a guest's row changes nothing, so there is nothing to ask about it.
  const conflict =
    isDoubted && !whyLeftAlone(undefined, cells)
      ? { member, claim: entry.claim, isConfirmed: member.id === confirmedId }
      : undefined;
  const before = !isDoubted || conflict?.isConfirmed ? member : undefined;
  const note = whyLeftAlone(before, cells);
  const after: Listed = before
    ? { ...before }
    : {
        id: newId(line),
        name: '',
        email: null,
        role: 'employee',
        status: 'active',
        department: null,
        staffNumber: null,
        managerId: null,
        accountId: null,
      };
  const row: Row = {
    ...{ line, firstName, lastName, before, after, problems, note, isSkipped: note !== undefined },
    ...{ manager: cells.manager, statesRole: cells.role !== '', hasLeft: entry.hasLeft },
    ...{ candidates: match.candidates },
  };
  if (entry.isTooWide) {
    problems.push(
      'It has more cells than there are headings. Put quotation marks round any cell with a comma in it.',
    );
  } else if (ties > 0 && (before || conflict)) {
    problems.push(
      `${ties + 1} members have this ${match.candidates.every(({ email }) => email === cells.email) ? 'address' : 'staff number'}. Merge them, or use the Member ID column from an export.`,
    );
  } else {
    row.conflict = conflict;
    if (conflict && !before) problems.push(describeConflict(conflict.member, conflict.claim));
    else if (!row.isSkipped) takeValues(row, cells, directory);
  }
  // So that a row which is skipped or faulty can still be shown, and found as a manager.
  after.name ||= fullName(row);
  if (!before) after.email ??= cells.email || null;
  if (!before && conflict) after.staffNumber = cells.staffNumber || null;
  return row;
}
