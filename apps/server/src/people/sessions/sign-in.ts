import {
  accountEmailSchema,
  FAILURES_BEFORE_CAPTCHA,
  givenPasswordSchema,
} from '@cybershield/core';
import { isAPIError } from 'better-auth/api';
import { and, desc, eq, exists, notInArray } from 'drizzle-orm';
import { deleteCookie } from 'hono/cookie';
import { z } from 'zod';
import { updateAccount } from '../accounts/create';
import { aboutEmail, findByEmail } from '../accounts/find';
import { credentials } from '../accounts/tables';
import { auditEvent, type Author } from '../../platform/audit/record';
import { precondition, retryOnConflict } from '../../platform/db/preconditions';
import type { Deps } from '../../platform/deps';
import { ApiError } from '../../platform/http/api-error';
import type { RequestContext } from '../../platform/http/context';
import { findOpenInvitation } from '../invitations/send';
import { defineLimit } from '../../platform/limits/limit';
import { captchaAnswerSchema, captchaFault } from './captcha';
import { sessions } from './tables';

const MOST_SESSIONS = 3;

export const signIns = defineLimit({
  name: 'sign-in',
  minutes: 15,
  each: 5,
  perPerson: 100,
  perAddress: 500,
});

export const signInSchema = z.object({
  email: accountEmailSchema,
  password: givenPasswordSchema,
  website: z.string().optional().meta({ description: 'A honeypot. Leave it empty.' }),
  captcha: captchaAnswerSchema.optional(),
});

const INVALID = 'Invalid email or password';
const UNVERIFIED = 'Please check your email and click the verification link.';

/** better-auth takes as long over an unknown address, and checks the password before verification. */
async function checkPassword(deps: Deps, email: string, password: string, hasAccount: boolean) {
  const { auth } = deps;
  // A temporary password waits on its invitation, and opens nothing until that is accepted.
  const hash = !hasAccount && (await findOpenInvitation(deps, email))?.passwordHash;
  if (hash) {
    return (await (await auth.$context).password.verify({ hash, password }))
      ? new ApiError('EMAIL_NOT_VERIFIED', UNVERIFIED)
      : new ApiError('INVALID_CREDENTIALS', INVALID);
  }
  try {
    return await auth.api.signInEmail({ body: { email, password }, returnHeaders: true });
  } catch (error) {
    const code = isAPIError(error) && error.body?.code;
    if (code === 'EMAIL_NOT_VERIFIED') return new ApiError(code, UNVERIFIED);
    if (code === 'INVALID_EMAIL_OR_PASSWORD') return new ApiError('INVALID_CREDENTIALS', INVALID);
    throw error;
  }
}

/** Brings a session to life, and ends the least recently used of any past the limit. */
function activate(deps: Deps, { address, userAgent }: Author, accountId: string, token: string) {
  const { orm } = deps.database;
  const now = deps.clock();
  const theirs = eq(sessions.userId, accountId);
  const kept = orm
    .select({ id: sessions.id })
    .from(sessions)
    .where(theirs)
    .orderBy(desc(sessions.lastActiveAt))
    .limit(MOST_SESSIONS);
  return [
    orm
      .update(sessions)
      .set({ lastActiveAt: now, ipAddress: address, userAgent })
      .where(eq(sessions.token, token)),
    orm.delete(sessions).where(and(theirs, notInArray(sessions.id, kept))),
    updateAccount(deps, accountId, { lastSignInAt: now }),
  ];
}

/** Returns the new session's token, and the cookies that carry it. */
export async function signIn(deps: Deps, visitor: Author, form: z.infer<typeof signInSchema>) {
  const { database } = deps;
  const { email, password } = form;
  const about = aboutEmail(email, await findByEmail(deps, email));
  const attempt = await signIns.take(deps, visitor, email, about);

  if (form.website) {
    await database.write([auditEvent(deps, visitor, { type: 'sign-in.suspicious', ...about })]);
    throw new ApiError('SECURITY_CHECK_FAILED', 'Security validation failed');
  }
  const fault =
    attempt.number > FAILURES_BEFORE_CAPTCHA && (await captchaFault(deps, form.captcha));
  if (fault) {
    await database.write(attempt.refund());
    throw fault;
  }

  return retryOnConflict(async () => {
    const hash = (await findByEmail(deps, email))?.passwordHash ?? '';
    const checked = await checkPassword(deps, email, password, hash !== '');
    if (checked instanceof ApiError) {
      const event = { type: 'sign-in.failed', ...about, details: { reason: checked.code } };
      const wasRight = checked.code === 'EMAIL_NOT_VERIFIED';
      await database.write([
        auditEvent(deps, visitor, event),
        ...(wasRight ? attempt.forgive() : []),
      ]);
      throw checked;
    }
    const { token, user } = checked.response;
    const unchanged = database.orm
      .select()
      .from(credentials)
      .where(and(eq(credentials.userId, user.id), eq(credentials.password, hash)));
    const author = { ...visitor, kind: 'account', id: user.id } as const;
    await database.write([
      // A reset that lands while the old password is being checked must still shut it out.
      precondition(database, exists(unchanged)),
      ...activate(deps, visitor, user.id, token),
      ...attempt.forgive(),
      auditEvent(deps, author, { type: 'sign-in.succeeded', ...about }),
    ]);
    return { token, cookies: checked.headers.getSetCookie() };
  });
}

export async function clearCookie(c: RequestContext, { auth }: Deps): Promise<void> {
  const { name, attributes } = (await auth.$context).authCookies.sessionToken;
  deleteCookie(c, name, { path: '/', secure: attributes.secure });
}
