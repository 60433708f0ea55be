import type { Names } from '@cybershield/core';
import { EDITABLE, type ListChange, type TeamReset } from './batch-shape';
import type { Person } from './directory';
import { SAVE_AS_UTF8 } from './garbled';
import type { Claim } from './match';
import type { Remark } from './remarks';

/** Someone as they are, if they are a member, and as an import or its undo would leave them. */
export interface Outcome {
  before?: Person;
  after: Person;
  groups?: ListChange;
  groupIds?: ListChange;
  teamReset?: TeamReset;
}

/** One row of the file. */
export interface Row extends Outcome, Names {
  line: number;
  claim: Claim;
  /** Every member whom it might be. */
  candidates: Person[];
  /** It has this member's number, address or id, but seems to be someone else. */
  conflict?: { member: Person; isConfirmed: boolean };
  /** Each cell that names their manager. */
  managers: string[];
  /** What else another row may call them: sign-in names and directory ids, then names. */
  ids: string[];
  otherNames: string[];
  groupsCell: string;
  statesRole: boolean;
  statesEnd: boolean;
  hasLeft: boolean;
  /** It changes nothing, unless `isAdmin`: an admin's or viewer's row may give them a manager. */
  isSkipped: boolean;
  isAdmin: boolean;
  /** It may be a room or a service account, and is skipped until the admin says otherwise. */
  isDoubtfulPerson?: true;
  /** An earlier row is the same person. */
  isRepeat?: true;
  remarks: Remark[];
}

export const isHeldBack = ({ conflict }: Row): boolean => conflict?.isConfirmed === false;
export const isFaulty = ({ remarks }: Row): boolean =>
  remarks.some(({ level }) => level === 'fault');

export function remark(row: Row, level: Remark['level'], message: string): void {
  row.remarks.push({ level, message });
}

/** One garbled cell is enough to name, since the fix is for the whole file. */
export function remarkOnCell(row: Row, level: Remark['level'], message: string): void {
  const isSaid = (text: string) => text.includes(SAVE_AS_UTF8);
  if (!isSaid(message) || !row.remarks.some((each) => isSaid(each.message)))
    remark(row, level, message);
}

/** A row's remarks of these levels, as one text. */
export const textOf = ({ remarks }: Row, ...levels: Remark['level'][]): string =>
  remarks.flatMap(({ level, message }) => (levels.includes(level) ? message : [])).join(' ');

export const changesIn = ({ before, after }: Outcome) =>
  before ? EDITABLE.filter((field) => after[field] !== before[field]) : [];

export function actionOf(row: Row) {
  if (isFaulty(row)) return 'fault';
  if (row.groups && row.before) return 'change';
  if (changesIn(row).length > 0) return 'change';
  if (row.isSkipped) return 'skip';
  return row.before ? 'none' : 'add';
}
