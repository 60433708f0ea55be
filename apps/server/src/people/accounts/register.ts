import { DAY_MS, DEFAULT_COOKIE_CHOICES, type registrationSchema } from '@cybershield/core';
import type { z } from 'zod';
import { auditEvent, type Author } from '../../platform/audit/record';
import { retryOnConflict } from '../../platform/db/preconditions';
import type { Change } from '../../platform/db/writer';
import type { Deps } from '../../platform/deps';
import { INVITATION_MS, repeatInvitation } from '../invitations/send';
import { defineLimit } from '../../platform/limits/limit';
import { acceptedTerms } from './consent';
import { discardUnverified, hashPassword, isUnclaimed, newAccount, updateAccount } from './create';
import { aboutAccount, aboutEmail, findByEmail } from './find';
import {
  alreadyRegisteredEmail,
  contestedEmail,
  mailAccount,
  verificationEmail,
  welcomeEmail,
} from './emails';
import { createLink, linkRefusal, requireLink, type LinkRequest } from './links';
import type { Account } from './tables';

/** Each of these sends an e-mail to an address that a stranger can type. */
export const MAIL_LIMIT = { minutes: 60, each: 3, perPerson: 15, perAddress: 300 };
const registrations = defineLimit({ name: 'registration', ...MAIL_LIMIT });
const resends = defineLimit({ name: 'verification-request', ...MAIL_LIMIT });

type WithHash = { account: Account; passwordHash: string | null };

function linkFor({ account, passwordHash }: WithHash) {
  if (passwordHash)
    return { purpose: 'verify-email', lastsMs: undefined, content: verificationEmail } as const;
  const purpose = 'reset-password';
  return account.mustResetPassword
    ? ({ purpose, lastsMs: INVITATION_MS, content: welcomeEmail } as const)
    : ({ purpose, lastsMs: DAY_MS, content: contestedEmail } as const);
}

/** E-mails the link that verifies an account. If it has no password, the link asks for one. */
export function sendVerification(deps: Deps, user: WithHash, redirectTo?: string): Change[] {
  const { purpose, lastsMs, content } = linkFor(user);
  const { url, change } = createLink(deps, user.account.id, purpose, { redirectTo, lastsMs });
  return [change, mailAccount(deps, user.account, content(url))];
}

const remindOwner = (deps: Deps, user: WithHash, redirectTo?: string): Change[] =>
  user.account.emailVerified
    ? [mailAccount(deps, user.account, alreadyRegisteredEmail(deps))]
    : sendVerification(deps, user, redirectTo);

/**
 * The hash to store, or null where two sign-ups for one unverified address disagree. Either could be
 * a stranger's, so neither password survives. Each way costs one hash.
 */
async function agreedHash(
  deps: Deps,
  earlier: { passwordHash: string | null } | undefined,
  password: string,
) {
  const hash = earlier?.passwordHash;
  if (hash)
    return (await (await deps.auth.$context).password.verify({ hash, password })) ? hash : null;
  const fresh = await hashPassword(deps, password);
  return earlier ? null : fresh;
}

/** Whether or not the address is taken, this does the same work and sends one e-mail to it. */
export async function register(
  deps: Deps,
  visitor: Author,
  form: z.output<typeof registrationSchema>,
): Promise<void> {
  const { email, firstName, lastName, redirectTo, cookies = DEFAULT_COOKIE_CHOICES } = form;
  await registrations.take(deps, visitor, email, aboutEmail(email, undefined));
  const details = { email, firstName, lastName, cookies, ...(await acceptedTerms(deps)) };

  await retryOnConflict(async () => {
    const user = await findByEmail(deps, email);
    const passwordHash = await agreedHash(deps, user, form.password);
    if (user && !isUnclaimed(user.account)) {
      const event = { type: 'registration.repeated', ...aboutAccount(user) };
      return deps.database.write([
        ...remindOwner(deps, user, redirectTo),
        auditEvent(deps, visitor, event),
      ]);
    }
    const { account, changes } = newAccount(deps, details, passwordHash);
    const about = aboutAccount({ account, member: null });
    return deps.database.write([
      ...(user ? [discardUnverified(deps, user.account)] : []),
      ...changes,
      ...sendVerification(deps, { account, passwordHash }, redirectTo),
      auditEvent(deps, visitor, { type: 'account.registered', ...about }),
    ]);
  });
}

export async function resendVerification(
  deps: Deps,
  visitor: Author,
  { email, redirectTo }: LinkRequest,
) {
  const user = await findByEmail(deps, email);
  const about = aboutEmail(email, user);
  await resends.take(deps, visitor, email, about);
  await deps.database.write([
    ...(user && !user.account.emailVerified ? sendVerification(deps, user, redirectTo) : []),
    ...(await repeatInvitation(deps, email)),
    auditEvent(deps, visitor, { type: 'verification.requested', ...about }),
  ]);
}

export function verifyEmail(deps: Deps, visitor: Author, token: string): Promise<void> {
  return retryOnConflict(async () => {
    const link = await requireLink(deps, 'verify-email', token);
    // Its replacement asks for a password, without which nobody could log in.
    if (!link.passwordHash) throw linkRefusal('LINK_EXPIRED');
    await deps.database.write([
      ...link.use,
      updateAccount(deps, link.account.id, { emailVerified: true }),
      auditEvent(deps, visitor, { type: 'account.verified', ...aboutAccount(link) }),
    ]);
  });
}
