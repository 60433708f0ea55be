import type { Author } from '../../platform/audit/record';
import { JOB_FIELDS } from '../../people/members/fields';
import type { Listed } from '../../people/members/pages';
import type { Member } from '../../people/members/tables';
import type { teamResets } from '../../programme/resets/tables';

export type Importer = Author & { organisationId: string };

/** The columns of a member that an import can change. */
export const STORED = ['name', 'email', 'role', 'staffNumber', 'managerId', ...JOB_FIELDS] as const;
export const EDITABLE = [...STORED, 'isAway'] as const;

export type Values = Partial<Pick<Listed, (typeof STORED)[number]> & { isAway: boolean }>;

/** The groups that someone joins and leaves. */
export interface ListChange {
  join: string[];
  leave: string[];
}

/** A manager's auto-reset interval, which goes when they are made an employee. */
export type TeamReset = typeof teamResets.$inferSelect;

type Parts = Pick<Member, 'givenName' | 'familyName'>;
export type Edit = Pick<Listed, 'id'> &
  Values &
  Partial<Parts> & {
    /** By name, as a staff list gives them. */
    groups?: ListChange;
    /** An undo's are by id, since a list may have been renamed or deleted. */
    groupIds?: ListChange;
    /** The values that it replaces, for an undo. An undo's own edits have none. */
    was?: Values;
    /** What an undo gives back to someone who is a manager again. */
    teamReset?: TeamReset;
    /** The held-back row that the admin said is this member. */
    confirmedLine?: number;
  };

export type Addition = Pick<Listed, 'id' | 'name' | 'role' | 'status'> & Omit<Edit, 'was'>;

export type Batch =
  | { kind: 'leave' | 'remove'; people: { id: string }[] }
  /** `hasEnded` is someone whom the import's end date deactivated, rather than the import itself. */
  | { kind: 'return'; people: { id: string; hasEnded?: true }[] }
  | { kind: 'add'; people: Addition[] }
  /** With `invites`, someone who gains their first address is invited. */
  | { kind: 'change'; people: Edit[]; invites?: boolean };
