import { eq } from 'drizzle-orm';
import { auditEvent, type Author } from '../../platform/audit/record';
import { retryOnConflict } from '../../platform/db/preconditions';
import type { Change } from '../../platform/db/writer';
import type { Deps } from '../../platform/deps';
import { ApiError } from '../../platform/http/api-error';
import { repeatInvitation } from '../invitations/send';
import { defineLimit } from '../../platform/limits/limit';
import type { SessionActor } from '../sessions/actor';
import { endSessions } from '../sessions/manage';
import { signIns } from '../sessions/sign-in';
import { hashPassword, updateAccount } from './create';
import { aboutAccount, aboutEmail, findByEmail, findById, type AccountWithMember } from './find';
import { mailAccount, resetEmail, securityEmail } from './emails';
import { createLink, expireLinks, requireLink, type LinkRequest } from './links';
import { MAIL_LIMIT } from './register';
import { credentials } from './tables';

const resetRequests = defineLimit({ name: 'password-reset', ...MAIL_LIMIT });
const checks = defineLimit({ name: 'password-check', minutes: 15, perPerson: 5 });

async function isCurrentPassword(deps: Deps, accountId: string, password: string) {
  const hash = (await findById(deps, accountId))?.passwordHash;
  return hash ? (await deps.auth.$context).password.verify({ hash, password }) : false;
}

/** An unattended screen is not enough to take over or delete an account. */
export async function requirePassword(deps: Deps, actor: SessionActor, password: string) {
  const about = aboutAccount(actor);
  const attempt = await checks.take(deps, actor, actor.id, about);
  if (await isCurrentPassword(deps, actor.id, password)) {
    return deps.database.write(attempt.forgive());
  }
  await deps.database.write([auditEvent(deps, actor, { type: 'password-check.failed', ...about })]);
  throw new ApiError('PASSWORD_INCORRECT', 'That is not your current password.');
}

/** Whatever the old password opened, or could still open, ends with it. */
async function replacePassword(
  deps: Deps,
  author: Author,
  user: AccountWithMember,
  { password, type, keepSession }: { password: string; type: string; keepSession?: string },
): Promise<Change[]> {
  const { account } = user;
  const fields = {
    password: await hashPassword(deps, password),
    updatedAt: new Date(deps.clock()),
  };
  const notice = 'The password for your account has just been changed.';
  return [
    deps.database.orm.update(credentials).set(fields).where(eq(credentials.userId, account.id)),
    // Each way here has shown that the mailbox is theirs.
    updateAccount(deps, account.id, { mustResetPassword: false, emailVerified: true }),
    endSessions(deps, account.id, keepSession),
    expireLinks(deps, account.id),
    signIns.clear(deps, account.email),
    checks.clear(deps, account.id),
    mailAccount(deps, account, securityEmail(deps, 'Your password has been changed', notice)),
    auditEvent(deps, author, { type, ...aboutAccount(user) }),
  ];
}

export async function requestReset(
  deps: Deps,
  visitor: Author,
  { email, redirectTo }: LinkRequest,
): Promise<void> {
  const user = await findByEmail(deps, email);
  const about = aboutEmail(email, user);
  await resetRequests.take(deps, visitor, email, about);
  const changes = [auditEvent(deps, visitor, { type: 'password-reset.requested', ...about })];
  if (user) {
    const { url, change } = createLink(deps, user.account.id, 'reset-password', { redirectTo });
    changes.push(change, mailAccount(deps, user.account, resetEmail(url)));
  } else {
    // Someone who has yet to accept an invitation needs that, not a reset.
    changes.push(...(await repeatInvitation(deps, email)));
  }
  await deps.database.write(changes);
}

export function resetPassword(deps: Deps, visitor: Author, token: string, password: string) {
  return retryOnConflict(async () => {
    const link = await requireLink(deps, 'reset-password', token);
    const type = 'password-reset.completed';
    const changes = await replacePassword(deps, visitor, link, { password, type });
    await deps.database.write([...link.use, ...changes]);
  });
}

export async function replaceTemporaryPassword(deps: Deps, actor: SessionActor, password: string) {
  if (await isCurrentPassword(deps, actor.id, password)) {
    const message = 'Choose a password that is different from the temporary one.';
    throw new ApiError('PASSWORD_UNCHANGED', message);
  }
  const type = 'password-reset.completed';
  await deps.database.write(await replacePassword(deps, actor, actor, { password, type }));
}

export async function changePassword(
  deps: Deps,
  actor: SessionActor,
  { currentPassword, password }: { currentPassword: string; password: string },
): Promise<void> {
  await requirePassword(deps, actor, currentPassword);
  const change = { password, type: 'password.changed', keepSession: actor.session.id };
  await deps.database.write(await replacePassword(deps, actor, actor, change));
}
