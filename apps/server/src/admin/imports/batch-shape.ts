import type { Listed } from '../../people/members/pages';
import type { Member } from '../../people/members/tables';

export const EDITABLE = [
  'name',
  'email',
  'role',
  'department',
  'staffNumber',
  'managerId',
] as const;

export type Values = Partial<Pick<Listed, (typeof EDITABLE)[number]>>;

type Parts = Pick<Member, 'givenName' | 'familyName'>;
export type Edit = Pick<Listed, 'id'> &
  Partial<Pick<Listed, (typeof EDITABLE)[number]> & Parts> & {
    /** The held-back row that the admin said is this member. */
    confirmedLine?: number;
  };

export type Batch =
  | { kind: 'leave' | 'return'; people: { id: string }[] }
  | { kind: 'add'; people: (Listed & Parts & { email: string })[] }
  | { kind: 'change'; people: Edit[] };
