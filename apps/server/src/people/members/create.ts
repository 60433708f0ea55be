import { randomUUID } from 'node:crypto';
import { fullName, needsMfa, type Names } from '@cybershield/core';
import { hashPassword } from '../accounts/create';
import { auditEvent, type Author } from '../../platform/audit/record';
import { retryOnConflict } from '../../platform/db/preconditions';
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
import { requireFreeAddress } from './address';
import { jobOf, type JobField } from './fields';
import { requireDatesInOrder, requireIdentifiable } from './rules';

export interface Newcomer
  extends
    Names,
    Pick<Member, 'role'>,
    Partial<Pick<Member, 'email' | 'staffNumber' | 'managerId' | JobField>> {
  /** A temporary password. Without one, they choose their own. */
  password?: string;
}

interface Home {
  id: string;
  name: string;
}

/** A member, and the changes that store them and invite them. With no address, they are active at once. */
export async function newMember(deps: Deps, author: Author, home: Home, person: Newcomer) {
  const { firstName: givenName, lastName: familyName, email, role, password } = person;
  const member = {
    ...{ id: randomUUID(), organisationId: home.id, createdAt: deps.clock() },
    ...{ name: fullName(person), givenName, familyName, email, role },
    status: email ? ('invited' as const) : ('active' as const),
    trains: role !== 'viewer',
    ...jobOf(person),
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
    ...(email ? invite(deps, { ...member, email }, home.name, passwordHash, bulkLane) : []),
    auditEvent(deps, author, event),
    ...(await eventChanges(deps, membersCreated, [member])),
  ];
  return { id: member.id, changes };
}

/** Someone with no address can have no login, so nothing that needs one. */
function requireAddressFor({ role, password }: Newcomer): void {
  if (!password && !needsMfa(role)) return;
  const who = password ? 'A temporary password' : 'An admin or a viewer';
  throw new ApiError('INVALID_REQUEST', `email: ${who} needs an email address.`);
}

/** Takes a seat for someone, and invites them. It never says whether their address has an account. */
export function createMember(deps: Deps, author: Author, home: Home, person: Newcomer) {
  requireKeyMayTouch(author, person.role);
  const { database } = deps;
  const { email } = person;
  const inHome = { organisationId: home.id, staffNumber: person.staffNumber };
  requireDatesInOrder(person);
  if (!email) requireAddressFor(person);

  return retryOnConflict(async () => {
    const isNew = email
      ? await requireFreeAddress(deps, inHome, email)
      : await requireIdentifiable(deps, inHome);
    if (person.role !== 'viewer') await requireFreeSeat(database, home.id, person.role);
    const managed =
      typeof person.managerId === 'string'
        ? await requireManager(deps, home.id, person.managerId)
        : [];
    const { id, changes } = await newMember(deps, author, home, person);
    await database.write([...isNew, ...managed, ...changes, seatsSuffice(database, home.id)]);
    return { id };
  });
}
