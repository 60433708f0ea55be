import { randomUUID } from 'node:crypto';
import { fullName, type Names } from '@cybershield/core';
import { and, eq, notExists } from 'drizzle-orm';
import { hashPassword } from '../accounts/create';
import { auditEvent, type Author } from '../../platform/audit/record';
import { precondition, retryOnConflict } from '../../platform/db/preconditions';
import type { Change } from '../../platform/db/writer';
import type { Deps } from '../../platform/deps';
import { ApiError } from '../../platform/http/api-error';
import { invite } from '../invitations/send';
import { requireManager } from '../teams/assign';
import { eventChanges } from '../../platform/events';
import { aboutMember } from './find';
import { requireKeyMayTouch } from './key-rules';
import { requireFreeSeat, seatsSuffice } from './seats';
import { members, type Member } from './tables';
import { membersCreated } from './events';
import { withLabelKeys } from './labels';

export interface Newcomer extends Names, Pick<Member, 'role'> {
  email: string;
  /** A temporary password. Without one, they choose their own. */
  password?: string;
  department?: string | null;
  staffNumber?: string | null;
  managerId?: string | null;
}

interface Home {
  id: string;
  name: string;
}

/** An invited member, and the changes that store them and send their invitation. */
export async function newMember(deps: Deps, author: Author, home: Home, person: Newcomer) {
  const { firstName: givenName, lastName: familyName, email, role, password } = person;
  const member = {
    ...{ id: randomUUID(), organisationId: home.id, createdAt: deps.clock() },
    ...{ name: fullName(person), givenName, familyName, email, role },
    status: 'invited' as const,
    trains: role !== 'viewer',
    department: person.department,
    staffNumber: person.staffNumber,
    managerId: person.managerId,
  };
  const event = {
    type: 'member.created',
    ...aboutMember(member),
    details: { via: author.kind === 'api-key' ? 'api' : 'console', role },
  };
  const passwordHash = password ? await hashPassword(deps, password) : null;
  // A program may invite thousands, one call at a time.
  const bulkLane = author.kind === 'api-key' ? (`invitations:${home.id}` as const) : undefined;
  const changes: Change[] = [
    deps.database.orm.insert(members).values(withLabelKeys(member)),
    ...invite(deps, member, home.name, passwordHash, bulkLane),
    auditEvent(deps, author, event),
    ...(await eventChanges(deps, membersCreated, [member])),
  ];
  return { id: member.id, changes };
}

const WHAT_TO_DO: Record<Member['status'], string> = {
  invited: 'has already been invited. To send the link again, use Send Verification Link.',
  active: 'is already a member. Find them under Manage Users.',
  deactivated: 'belongs to a deactivated member. Reactivate them under Manage Users.',
};

/** Takes a seat for someone, and invites them. It never says whether their address has an account. */
export function createMember(deps: Deps, author: Author, home: Home, person: Newcomer) {
  requireKeyMayTouch(author, person.role);
  const { database } = deps;
  const sameAddress = database.orm
    .select()
    .from(members)
    .where(and(eq(members.organisationId, home.id), eq(members.email, person.email)));

  return retryOnConflict(async () => {
    const twin = await sameAddress.get();
    if (twin) throw new ApiError('EMAIL_TAKEN', `${person.email} ${WHAT_TO_DO[twin.status]}`);
    if (person.role !== 'viewer') await requireFreeSeat(database, home.id, person.role);
    const managed =
      typeof person.managerId === 'string'
        ? await requireManager(deps, home.id, person.managerId)
        : [];
    const { id, changes } = await newMember(deps, author, home, person);
    await database.write([
      precondition(database, notExists(sameAddress)),
      ...managed,
      ...changes,
      seatsSuffice(database, home.id),
    ]);
    return { id };
  });
}
