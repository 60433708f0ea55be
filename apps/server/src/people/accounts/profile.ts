import { fullName, type Names } from '@cybershield/core';
import { eq } from 'drizzle-orm';
import { blankPerson } from '../../platform/audit/erase';
import { auditEvent, type Author } from '../../platform/audit/record';
import { retryOnConflict } from '../../platform/db/preconditions';
import type { Change } from '../../platform/db/writer';
import type { Deps } from '../../platform/deps';
import { requireSuccessor } from '../members/last-admin';
import { members } from '../members/tables';
import type { SessionActor } from '../sessions/actor';
import { eventChanges } from '../../platform/events';
import { membersUpdated } from '../members/events';
import { updateAccount } from './create';
import { aboutAccount, type AccountWithMember } from './find';
import { requirePassword } from './passwords';
import { accounts } from './tables';

/** Certificates already issued keep the name that they were issued in. */
export async function changeName(deps: Deps, actor: SessionActor, names: Names): Promise<void> {
  const { orm, write } = deps.database;
  const name = fullName(names);
  const asMember = { name, givenName: names.firstName, familyName: names.lastName };
  await write([
    updateAccount(deps, actor.id, { ...names, name }),
    ...(actor.member
      ? [
          orm.update(members).set(asMember).where(eq(members.id, actor.member.id)),
          ...(await eventChanges(deps, membersUpdated, [actor.member])),
        ]
      : []),
    auditEvent(deps, actor, { type: 'account.renamed', ...aboutAccount(actor) }),
  ]);
}

/** Removes the sign-in. An organisation keeps its member, their training record and its audit trail. */
export function accountErasure(deps: Deps, author: Author, user: AccountWithMember): Change[] {
  const { id, email } = user.account;
  return [
    deps.database.orm.delete(accounts).where(eq(accounts.id, id)),
    auditEvent(deps, author, { type: 'account.deleted', ...aboutAccount(user) }),
    ...blankPerson(deps, { ids: [id], email }, null),
  ];
}

export async function deleteAccount(deps: Deps, actor: SessionActor, password: string) {
  await requirePassword(deps, actor, password);
  await retryOnConflict(async () => {
    const succession = actor.member ? await requireSuccessor(deps, actor.member) : [];
    await deps.database.write([...succession, ...accountErasure(deps, actor, actor)]);
  });
}
