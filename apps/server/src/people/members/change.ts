import { seesEveryone, splitName } from '@cybershield/core';
import { eq } from 'drizzle-orm';
import { updateAccount } from '../accounts/create';
import { auditEvent, type Author } from '../../platform/audit/record';
import type { Change } from '../../platform/db/writer';
import type { Deps } from '../../platform/deps';
import { ApiError } from '../../platform/http/api-error';
import { managerChanges } from '../teams/assign';
import { moveTeamsUp } from '../teams/handover';
import { eventChanges } from '../../platform/events';
import { aboutMember, unchanged } from './find';
import { requireKeyMayTouch } from './key-rules';
import { requireSuccessor } from './last-admin';
import { members, type Member } from './tables';
import { managersDemoted, membersUpdated, membersMoved } from './events';
import { JOB_FIELDS, type JobField } from './fields';
import { withLabelKeys } from './labels';
import { trainingChanges } from './viewers';
import { replaceAddress } from './change-address';
import { requireDatesInOrder, requireIdentifiable } from './rules';

export type Edits = Partial<
  Pick<Member, 'name' | 'email' | 'role' | 'staffNumber' | 'managerId' | JobField>
>;

export async function demotionChanges(deps: Deps, managerIds: string[]): Promise<Change[]> {
  if (managerIds.length === 0) return [];
  return [
    ...(await moveTeamsUp(deps, managerIds, 'for good')),
    ...(await eventChanges(deps, managersDemoted, managerIds)),
  ];
}

async function roleChanges(deps: Deps, member: Member, role: Member['role']): Promise<Change[]> {
  if (seesEveryone(role) && !member.accountId && member.status !== 'invited') {
    const fix = 'Send them a verification link, and appoint them once they have accepted it.';
    throw new ApiError(
      'INVALID_REQUEST',
      `An admin or a viewer needs a sign-in of their own. ${fix}`,
    );
  }
  return [
    ...(await requireSuccessor(deps, member)),
    // Everyone but a viewer trains, and someone who is made a viewer goes on training.
    ...(await trainingChanges(deps, member, true)),
    ...(role === 'employee' ? await demotionChanges(deps, [member.id]) : []),
  ];
}

export function nameChanges(deps: Deps, { id, accountId, status }: Member, name: string): Change[] {
  const names = splitName(name);
  const parts = { givenName: names.firstName, familyName: names.lastName };
  return [
    deps.database.orm.update(members).set(parts).where(eq(members.id, id)),
    // A leaver's account is no longer the organisation's to rename.
    ...(accountId && status === 'active'
      ? [updateAccount(deps, accountId, { ...names, name })]
      : []),
  ];
}

/** Applies whichever edits differ from what is stored. The audit event holds no personal value. */
export async function changeMember(
  deps: Deps,
  author: Author,
  member: Member,
  asked: Edits,
  { mayShareAddress = false } = {},
) {
  const { orm, write } = deps.database;
  // An admin's place in the tree gives nobody their access, so a key may set that.
  const isOnlyMove = Object.keys(asked).join() === 'managerId' && member.role === 'admin';
  if (!isOnlyMove) requireKeyMayTouch(author, member.role, asked.role);
  const after = { ...member, ...asked };
  const keys = ['name', 'email', 'role', 'staffNumber', 'managerId', ...JOB_FIELDS] as const;
  const fields = keys.filter((key) => after[key] !== member[key]);
  if (fields.length === 0) return;
  requireDatesInOrder(after);

  const { name, role, managerId } = after;
  const isNew = (field: (typeof keys)[number]) => fields.includes(field);
  const type = isNew('role') && role === 'admin' ? 'admin.appointed' : 'member.changed';
  const details = { fields, ...(isNew('role') && { role }) };
  const edits = Object.fromEntries(fields.map((key) => [key, after[key]]));
  await write([
    unchanged(deps, member),
    // An invitation to a new address greets them by their new name.
    ...(isNew('email')
      ? await replaceAddress(
          deps,
          author,
          isNew('name') ? { ...member, name, givenName: null } : member,
          after,
          { mayShare: mayShareAddress },
        )
      : []),
    ...(isNew('email') || isNew('staffNumber') ? await requireIdentifiable(deps, after) : []),
    ...(isNew('role') ? await roleChanges(deps, member, role) : []),
    ...(isNew('name') ? nameChanges(deps, member, name) : []),
    ...(isNew('managerId') ? await managerChanges(deps, member, managerId) : []),
    orm.update(members).set(withLabelKeys(edits)).where(eq(members.id, member.id)),
    auditEvent(deps, author, { type, ...aboutMember(member), details }),
    ...(await eventChanges(deps, membersUpdated, [member])),
    ...(JOB_FIELDS.some(isNew) ? await eventChanges(deps, membersMoved, [member]) : []),
  ]);
}
