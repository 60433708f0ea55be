import { needsMfa, UNNAMED } from '@cybershield/core';
import { staffKey } from './cells';
import { compareNames } from './compare-names';
import type { Directory, Person } from './directory';

/** Who a row says that it is. A cell that is not given is empty. */
export interface Claim {
  name: string;
  email: string;
  staffNumber: string;
  memberId: string;
  startsOn: string;
}

export interface Match {
  /** Every member who has the row's Member ID, staff number or address. */
  candidates: Person[];
  /** The likeliest of them. */
  member?: Person;
  /** Whether the rest of the row bears out that it is that member. */
  isSamePerson: boolean;
  /** How many other current members fit equally well. */
  ties: number;
}

/** Mailboxes that several people use, or that stand in for having none. */
const SHARED_MAILBOX =
  /^(no[-_.]?(e?mail|reply|address)|none|unknown|tb[acd]|shared|info|enquiries|office|reception|admin|hr|staff|team|shop|stores?|warehouse|sales)\d*@/;

const hasNumber = ({ staffNumber }: Person, claim: Claim) =>
  staffKey(claim.staffNumber) !== '' && staffKey(claim.staffNumber) === staffKey(staffNumber ?? '');

/**
 * Staff numbers get mistyped and reissued, and addresses shared, so one alone does not prove who a row is.
 * The less of the name that is kept, the more else must agree.
 */
function isSamePerson(member: Person, claim: Claim, { byEmail }: Directory): boolean {
  if (member.name === claim.name && member.name !== UNNAMED) return true;
  const byId = member.id === claim.memberId;
  const byNumber = hasNumber(member, claim);
  const byAddress = member.email === claim.email;
  const byOwnAddress =
    byAddress && byEmail.get(claim.email).length === 1 && !SHARED_MAILBOX.test(claim.email);
  const hasOtherNumber = !byNumber && claim.staffNumber && staffKey(member.staffNumber ?? '');
  const hasOtherAddress = !byAddress && claim.email && member.email;
  // Lists often call an admin something else, and their row changes nothing.
  if (byAddress && needsMfa(member.role)) return true;
  if (!claim.name || member.name === UNNAMED) return !hasOtherNumber && !hasOtherAddress;
  switch (compareNames(member.name, claim.name)) {
    case 'same':
      return true;
    case 'same-first-name':
      // A marriage looks just like a newcomer of the same first name who was given a used number.
      if (byNumber) return !hasOtherAddress || byId || member.startsOn === claim.startsOn;
      return !hasOtherNumber && (byId || byOwnAddress);
    case 'same-surname':
      return !hasOtherNumber && [byId, byNumber, byOwnAddress].filter(Boolean).length >= 2;
    case 'different':
      return !hasOtherNumber && byId && !hasOtherAddress;
  }
}

/** Keeps those who pass, unless nobody does. */
const preferring = (found: Person[], test: (member: Person) => boolean) =>
  found.length > 1 && found.some(test) ? found.filter(test) : found;

/** A host may give thousands of people one address, and comparing their names with each row is slow. */
const MOST_COMPARED = 50;

/** By our id, or else by staff number, which outlasts a change of address, or else by address. */
export function matchMember(claim: Claim, directory: Directory): Match {
  const known = directory.byId.get(claim.memberId);
  const isNamed = ({ name }: Person) => name === claim.name;
  const few = (all: Person[]) =>
    all.length > MOST_COMPARED ? preferring(all, isNamed).slice(0, MOST_COMPARED) : all;
  const numbered = few(directory.byStaffNumber.get(staffKey(claim.staffNumber)));
  const addressed = few(directory.byEmail.get(claim.email));
  const candidates = known ? [known] : [...new Set([...numbered, ...addressed])];

  const fitting = candidates.filter((member) => isSamePerson(member, claim, directory));
  const [member, ...others] = [
    ({ status }: Person) => status !== 'deactivated',
    (each: Person) => compareNames(each.name, claim.name) === 'same',
    (each: Person) => hasNumber(each, claim),
    ({ email }: Person) => email === claim.email,
    ({ staffNumber }: Person) => staffNumber === claim.staffNumber,
    isNamed,
  ].reduce(preferring, fitting.length > 0 ? fitting : candidates);
  const ties = member?.status === 'deactivated' ? 0 : others.length;
  return { candidates, member, isSamePerson: fitting.length > 0, ties };
}

/** Says what ties a row to a member, and what sets them apart. */
export function describeConflict(member: Person, claim: Claim): string {
  const byNumber = hasNumber(member, claim);
  const byAddress = member.email === claim.email;
  const isRespelt = byNumber && member.staffNumber !== claim.staffNumber;
  const owner = `${member.name}${isRespelt ? ` (as ${member.staffNumber})` : ''}`;
  const shared = byNumber
    ? `staff number ${claim.staffNumber}`
    : byAddress
      ? claim.email
      : 'this Member ID';
  const differing = [
    claim.name && claim.name !== member.name && 'the name',
    claim.email && !byAddress && 'the address',
    claim.staffNumber && member.staffNumber && !byNumber && 'the staff number',
  ].filter(Boolean);
  const hasLeft = member.status === 'deactivated' ? ', who is deactivated' : '';
  return `Held back: ${shared} belongs to ${owner}${hasLeft}, and ${differing.join(' and ')} ${differing.length > 1 ? 'differ' : 'differs'}. Correct the row, or confirm that this is the same person.`;
}
