import { randomUUID } from 'node:crypto';
import { UNNAMED } from '@cybershield/core';
import { and, eq, exists } from 'drizzle-orm';
import { auditEvent, type Author } from '../../platform/audit/record';
import { precondition, retryOnConflict } from '../../platform/db/preconditions';
import type { Deps } from '../../platform/deps';
import { requireEntitled, type Entitlement } from '../organisations/entitlement';
import { requireManager } from '../teams/assign';
import { eventChanges } from '../../platform/events';
import type { JobField } from './fields';
import { requireActive, touch } from './find';
import { findByIdentity, findToJoin, isIdentity, link } from './identities';
import { requireFreeSeat, seatsSuffice } from './seats';
import { identities, members, type Identity, type Member } from './tables';
import { membersUpdated, membersCreated } from './events';
import { withLabelKeys } from './labels';

interface Person {
  /** Null where the issuer withholds it, which never takes a known name away. */
  name: string | null;
  email: string | null;
  /** Whether the address proves that they are the member who already has it. */
  isEmailTrusted: boolean;
  /** What a newcomer starts with. Someone already here is left as they are. */
  details?: Partial<Pick<Member, 'role' | 'staffNumber' | 'managerId' | JobField>>;
}

/** The API key or LMS that vouches for them. */
type Sponsor = Author & { entitlement: Entitlement };

async function findOrCreate(deps: Deps, actor: Sponsor, identity: Identity, person: Person) {
  const { database, clock } = deps;
  const { orm, write } = database;
  const { organisationId } = identity;
  const { name, email } = person;
  const audit = (type: string, subjectId: string) =>
    auditEvent(deps, actor, { type, organisationId, subjectId, details: { via: identity.kind } });

  const known = await findByIdentity(deps, identity);
  if (known) {
    const { id, role } = requireActive(known.member);
    // An outside system never alters an admin, a viewer or a quinl.
    if (name && known.nameGiven !== name && (role === 'employee' || role === 'manager')) {
      const asRead = and(isIdentity(identity), eq(identities.nameGiven, known.nameGiven));
      await write([
        precondition(database, exists(orm.select().from(identities).where(asRead))),
        orm.update(identities).set({ nameGiven: name }).where(isIdentity(identity)),
        orm.update(members).set({ name }).where(eq(members.id, id)),
        audit('member.renamed', id),
        ...(await eventChanges(deps, membersUpdated, [known.member])),
      ]);
    }
    return id;
  }

  const listed =
    email && person.isEmailTrusted ? await findToJoin(deps, identity, email) : undefined;
  if (listed) {
    const { id } = requireActive(listed);
    await write([
      ...link(deps, identity, id, name ?? ''),
      touch(deps, id),
      audit('member.linked', id),
      ...(await eventChanges(deps, membersUpdated, [listed])),
    ]);
    return id;
  }

  requireEntitled(actor, clock());
  try {
    await requireFreeSeat(database, organisationId, 'employee');
  } catch (error) {
    // The last seat may have just gone to this very person, through another process.
    const raced = await findByIdentity(deps, identity);
    if (raced) return requireActive(raced.member).id;
    throw error;
  }
  const id = randomUUID();
  const { role = 'employee', ...place } = withLabelKeys(person.details ?? {});
  const member = { id, organisationId, role, status: 'active', ...place } as const;
  await write([
    ...(typeof place.managerId === 'string'
      ? await requireManager(deps, organisationId, place.managerId)
      : []),
    orm.insert(members).values({ ...member, name: name ?? UNNAMED, email, createdAt: clock() }),
    ...link(deps, identity, id, name ?? ''),
    seatsSuffice(database, organisationId),
    audit('member.created', id),
    ...(await eventChanges(deps, membersCreated, [member])),
  ]);
  return id;
}

/** The id of the member behind an outside identity. A newcomer is created, and takes a seat. */
export function admitMember(deps: Deps, actor: Sponsor, identity: Identity, person: Person) {
  return deps.database.oneAtATime(JSON.stringify(identity), () =>
    retryOnConflict(() => findOrCreate(deps, actor, identity, person)),
  );
}
