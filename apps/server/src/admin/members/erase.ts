import { and, eq, inArray, ne, notExists } from 'drizzle-orm';
import { findByEmail } from '../../people/accounts/find';
import { accounts } from '../../people/accounts/tables';
import { blankPerson } from '../../platform/audit/erase';
import { auditEvent, type Author } from '../../platform/audit/record';
import { auditEvents } from '../../platform/audit/tables';
import type { Change } from '../../platform/db/writer';
import type { Deps } from '../../platform/deps';
import { endSessions } from '../../people/sessions/manage';
import { aboutMember, unchanged } from '../../people/members/find';
import { idsOf } from '../../people/members/identities';
import { requireSuccessor } from '../../people/members/last-admin';
import { memberErased } from '../../people/members/events';
import { moveTeamsUp } from '../../people/teams/handover';
import { eventChanges } from '../../platform/events';
import { requirements } from '../../programme/assignments/tables';
import { formerIds } from './merge';
import { members, type Member } from '../../people/members/tables';

/**
 * The columns that name a member and have no foreign key to erase them by. `schema.test.ts` fails
 * for one that is left out.
 */
export const KNOWN_TO_MEMBER_ERASURE = [
  // The events stay, and `blankPerson` removes what is personal in them.
  ...[auditEvents.actorId, auditEvents.subjectId],
  // A trigger clears it with `members.managerId`.
  requirements.managerId,
];

/** Accounts that a member has since deleted or taken elsewhere, which only the audit log recalls. */
async function formerAccounts({ database: { orm } }: Deps, { organisationId, email }: Member) {
  const stillHere = orm
    .select()
    .from(members)
    .where(
      and(eq(members.organisationId, organisationId), eq(members.accountId, auditEvents.subjectId)),
    );
  const rows = await orm
    .selectDistinct({ id: auditEvents.subjectId })
    .from(auditEvents)
    .where(
      and(
        eq(auditEvents.organisationId, organisationId),
        inArray(auditEvents.type, ['sign-in.succeeded', 'address.changed']),
        eq(auditEvents.email, email ?? ''),
        notExists(stillHere),
      ),
    );
  return rows.map(({ id }) => id);
}

/** Addresses that they once logged in with and nobody has now. They will have tried those since, by habit. */
async function formerAddresses({ database: { orm } }: Deps, ids: string[]) {
  const isHeld = orm.select().from(accounts).where(eq(accounts.email, auditEvents.email));
  const rows = await orm
    .selectDistinct({ email: auditEvents.email })
    .from(auditEvents)
    .where(and(inArray(auditEvents.subjectId, ids), notExists(isHeld)));
  return rows.flatMap(({ email }) => email ?? []);
}

/**
 * Erases a person: their record, certificates, queued messages and personal fields in the audit
 * log. Their account goes too, unless another organisation has a record under it.
 */
export async function eraseMember(
  deps: Deps,
  author: Author,
  member: Member,
  preconditions: Change[] = [],
): Promise<void> {
  const { orm, write } = deps.database;
  const { id, accountId, organisationId, email } = member;
  const others = and(eq(members.accountId, accountId ?? ''), ne(members.id, id));
  const isOnlyOurs = accountId !== null && (await orm.$count(members, others)) === 0;
  const ids = [
    id,
    ...(accountId ? [accountId] : []),
    ...(await formerAccounts(deps, member)),
    ...(await formerIds(deps, id)),
  ];
  const person = { ids, email };
  // Someone who was only invited may still have tried to sign in, which no organisation records.
  const leavesNoAccount =
    isOnlyOurs || (accountId === null && !(await findByEmail(deps, email ?? '')));
  await write([
    unchanged(deps, member),
    ...preconditions,
    ...(await requireSuccessor(deps, member)),
    ...(await moveTeamsUp(deps, [id], 'for good')),
    orm.delete(members).where(eq(members.id, id)),
    ...(accountId && member.status === 'active' ? [endSessions(deps, accountId)] : []),
    auditEvent(deps, author, { type: 'member.deleted', ...aboutMember(member) }),
    ...(await eventChanges(deps, memberErased, { member, ids: await idsOf(deps, id) })),
    ...blankPerson(deps, person, organisationId),
    ...(isOnlyOurs ? [orm.delete(accounts).where(eq(accounts.id, accountId))] : []),
    ...(leavesNoAccount ? blankPerson(deps, person, null) : []),
    ...(await formerAddresses(deps, ids)).flatMap((former) =>
      blankPerson(deps, { ids: [], email: former }, null),
    ),
  ]);
}
