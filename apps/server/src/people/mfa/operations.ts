import { randomUUID } from 'node:crypto';
import { productNameOf } from '@cybershield/core';
import { and, eq, exists, notExists, ne } from 'drizzle-orm';
import { generateSecret, generateURI } from 'otplib';
import { toString as drawQrCode } from 'qrcode';
import { aboutAccount, type AccountWithMember } from '../accounts/find';
import { mailAccount, securityEmail } from '../accounts/emails';
import { auditEvent, type Author } from '../../platform/audit/record';
import { findBrand } from '../branding/find';
import { precondition, retryOnConflict } from '../../platform/db/preconditions';
import type { Change } from '../../platform/db/writer';
import type { Deps } from '../../platform/deps';
import { ApiError } from '../../platform/http/api-error';
import type { SessionActor } from '../sessions/actor';
import { endSessions } from '../sessions/manage';
import { sessions, type Session } from '../sessions/tables';
import {
  codeTries,
  isRecoveryCode,
  newRecoveryCodes,
  requireFactor,
  secretCipher,
  stepOf,
  withCode,
} from './codes';
import { mfaFactors, recoveryCodes } from './tables';

const NOTICES = {
  'mfa.enrolled': 'An authenticator app has been set up for your account.',
  'mfa.disabled': 'Multi-factor authentication has been turned off for your account.',
  'mfa.reset': 'An administrator has removed the authenticator app from your account.',
  'mfa.recovery-codes-replaced':
    'Your account has new recovery codes. The old ones no longer work.',
};

/** Every change to MFA is audited, and the owner is told. */
const auditAndNotify = (
  deps: Deps,
  author: Author,
  user: AccountWithMember,
  type: keyof typeof NOTICES,
) => [
  auditEvent(deps, author, { type, ...aboutAccount(user) }),
  mailAccount(
    deps,
    user.account,
    securityEmail(deps, 'Your multi-factor authentication has changed', NOTICES[type]),
  ),
];

const updateSession = ({ database }: Deps, { session }: SessionActor, fields: Partial<Session>) =>
  database.orm.update(sessions).set(fields).where(eq(sessions.id, session.id));

const removeFactor = ({ database: { orm } }: Deps, accountId: string): Change[] => [
  orm.delete(mfaFactors).where(eq(mfaFactors.accountId, accountId)),
  orm.update(sessions).set({ pendingSecret: null }).where(eq(sessions.userId, accountId)),
];

/** Stores a factor in place of any other. Sessions that gave a code for that one drop to aal1. */
export function newFactor(deps: Deps, accountId: string, secret: string, lastStep: number) {
  const row = { id: randomUUID(), accountId, secret, lastStep, createdAt: deps.clock() };
  const changes = [
    ...removeFactor(deps, accountId),
    deps.database.orm.insert(mfaFactors).values(row),
  ];
  return { factorId: row.id, changes };
}

/** Starts setting up an app. One that is already set up keeps working until this is confirmed. */
export async function beginEnrolment(deps: Deps, actor: SessionActor, code = '') {
  const { secretKey } = deps.settings;
  // Someone who scanned the code and then reloaded the page must find the same one.
  const pendingSecret =
    actor.session.pendingSecret ?? secretCipher.encrypt(secretKey, generateSecret());
  const changes = [updateSession(deps, actor, { pendingSecret })];
  await (actor.factor ? withCode(deps, actor, code, () => changes) : deps.database.write(changes));

  const secret = secretCipher.decrypt(secretKey, pendingSecret);
  const brand = await findBrand(deps, actor.member?.organisationId);
  // In the address, a colon parts the issuer from the account.
  const issuer = productNameOf(brand).replaceAll(':', '');
  const uri = generateURI({ issuer, label: actor.account.email, secret });
  const svg = await drawQrCode(uri, { type: 'svg', margin: 2 });
  return { secret, uri, qrCode: `data:image/svg+xml;base64,${btoa(svg)}` };
}

export async function confirmEnrolment(deps: Deps, actor: SessionActor, code: string) {
  const { database } = deps;
  const { pendingSecret } = actor.session;
  if (!pendingSecret) throw new ApiError('MFA_NOT_ENROLLED', 'Start setting up MFA again.');
  // Whoever finds a change of app left half done must not be able to finish it by guessing.
  const attempt =
    actor.factor && (await codeTries.take(deps, actor, actor.id, aboutAccount(actor)));
  const step = await stepOf(deps, pendingSecret, code);
  if (step === null) throw new ApiError('MFA_CODE_INVALID', 'Invalid verification code');

  const unseenFactor = database.orm
    .select()
    .from(mfaFactors)
    .where(and(eq(mfaFactors.accountId, actor.id), ne(mfaFactors.id, actor.factor?.id ?? '')));
  const { factorId, changes } = newFactor(deps, actor.id, pendingSecret, step);
  const recovery = newRecoveryCodes(deps, factorId);
  await database.write([
    precondition(database, notExists(unseenFactor)),
    ...changes,
    ...recovery.changes,
    ...(attempt?.forgive() ?? []),
    updateSession(deps, actor, { factorId }),
    ...auditAndNotify(deps, actor, actor, 'mfa.enrolled'),
  ]);
  return { recoveryCodes: recovery.codes };
}

export const verifyCode = (deps: Deps, actor: SessionActor, code: string) =>
  withCode(deps, actor, code, ({ id }) => [
    updateSession(deps, actor, { factorId: id }),
    auditEvent(deps, actor, { type: 'mfa.verified', ...aboutAccount(actor) }),
  ]);

export const disableMfa = (deps: Deps, actor: SessionActor, code: string) =>
  withCode(deps, actor, code, () => [
    ...removeFactor(deps, actor.id),
    ...auditAndNotify(deps, actor, actor, 'mfa.disabled'),
  ]);

export async function replaceRecoveryCodes(deps: Deps, actor: SessionActor, code: string) {
  const { codes, changes } = newRecoveryCodes(deps, actor.factor?.id ?? '');
  const notices = auditAndNotify(deps, actor, actor, 'mfa.recovery-codes-replaced');
  await withCode(deps, actor, code, () => [...changes, ...notices]);
  return { recoveryCodes: codes };
}

/** For codes that were lost before they were saved, as by a reload. Until then it takes no code. */
export function reissueRecoveryCodes(deps: Deps, actor: SessionActor) {
  const { database } = deps;
  const { id } = requireFactor(actor);
  const unsaved = database.orm
    .select()
    .from(mfaFactors)
    .where(and(eq(mfaFactors.id, id), eq(mfaFactors.hasSavedCodes, false)));
  return retryOnConflict(async () => {
    if (!(await unsaved.get())) {
      const fix = 'Get new ones under MFA Settings.';
      throw new ApiError('RECOVERY_CODES_CHANGED', `You have already saved your codes. ${fix}`);
    }
    const { codes, changes } = newRecoveryCodes(deps, id);
    await database.write([
      precondition(database, exists(unsaved)),
      ...changes,
      ...auditAndNotify(deps, actor, actor, 'mfa.recovery-codes-replaced'),
    ]);
    return { recoveryCodes: codes };
  });
}

/** It takes one of the codes, unspent, so that a set which another tab has replaced is never confirmed. */
export function confirmRecoveryCodes(deps: Deps, actor: SessionActor, code: string) {
  const { database } = deps;
  const { orm } = database;
  const { id } = requireFactor(actor);
  const current = orm
    .select()
    .from(recoveryCodes)
    .where(isRecoveryCode(deps, id, code));
  return retryOnConflict(async () => {
    if (!(await current.get())) {
      const message =
        'These codes have been replaced, perhaps in another window, and no longer work.';
      throw new ApiError('RECOVERY_CODES_CHANGED', message);
    }
    await database.write([
      precondition(database, exists(current)),
      orm.update(mfaFactors).set({ hasSavedCodes: true }).where(eq(mfaFactors.id, id)),
      auditEvent(deps, actor, { type: 'mfa.recovery-codes-saved', ...aboutAccount(actor) }),
    ]);
  });
}

/** For someone who has lost both their app and their codes. They sign in again, and enrol. */
export function resetMfa(deps: Deps, author: Author, user: AccountWithMember): Promise<void> {
  const { id } = user.account;
  return deps.database.write([
    ...removeFactor(deps, id),
    endSessions(deps, id),
    codeTries.clear(deps, id),
    ...auditAndNotify(deps, author, user, 'mfa.reset'),
  ]);
}

/** One's own MFA can be changed only with a code. */
export async function resetMfaOfAnother(deps: Deps, actor: SessionActor, user: AccountWithMember) {
  const { id } = user.account;
  if (id === actor.id) {
    throw new ApiError('PERMISSION_DENIED', 'Change your own MFA under MFA settings.');
  }
  if (!(await deps.database.orm.$count(mfaFactors, eq(mfaFactors.accountId, id)))) {
    throw new ApiError('MFA_NOT_ENROLLED', 'They have not set up MFA.');
  }
  await resetMfa(deps, actor, user);
}
