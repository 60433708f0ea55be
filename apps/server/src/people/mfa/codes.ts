import { randomInt } from 'node:crypto';
import { and, eq, exists, lt } from 'drizzle-orm';
import { verify } from 'otplib';
import { aboutAccount } from '../accounts/find';
import { auditEvent } from '../../platform/audit/record';
import { precondition, retryOnConflict } from '../../platform/db/preconditions';
import type { Change } from '../../platform/db/writer';
import type { Deps } from '../../platform/deps';
import { ApiError } from '../../platform/http/api-error';
import { defineLimit } from '../../platform/limits/limit';
import { defineCipher, keyedHash } from '../../platform/secrets/cipher';
import type { SessionActor } from '../sessions/actor';
import { mfaFactors, recoveryCodes, type Factor } from './tables';

const MOST_TRIES = 5;
const RECOVERY_CODES = 10;
/** No 0, 1, i, l or o, which are misread from paper. */
const LETTERS = '23456789abcdefghjkmnpqrstuvwxyz';

export const secretCipher = defineCipher<string>('totp');
export const codeTries = defineLimit({ name: 'mfa', minutes: 10, perPerson: MOST_TRIES });

const hashOf = ({ settings }: Deps, code: string) =>
  keyedHash(settings.secretKey, 'recovery-code', code.replace('-', ''));

export const isRecoveryCode = (deps: Deps, factorId: string, code: string) =>
  and(eq(recoveryCodes.factorId, factorId), eq(recoveryCodes.hash, hashOf(deps, code)));

export function requireFactor({ factor }: SessionActor): Factor {
  if (factor) return factor;
  throw new ApiError('MFA_NOT_ENROLLED', 'No verified MFA factor found');
}

/** Fresh recovery codes, and the changes that put them in place of any others. */
export function newRecoveryCodes(deps: Deps, factorId: string) {
  const { orm } = deps.database;
  const half = () => Array.from({ length: 5 }, () => LETTERS[randomInt(LETTERS.length)]).join('');
  const codes = Array.from({ length: RECOVERY_CODES }, () => `${half()}-${half()}`);
  const rows = codes.map((code) => ({ factorId, hash: hashOf(deps, code) }));
  const changes: Change[] = [
    orm.delete(recoveryCodes).where(eq(recoveryCodes.factorId, factorId)),
    orm.insert(recoveryCodes).values(rows),
    orm.update(mfaFactors).set({ hasSavedCodes: false }).where(eq(mfaFactors.id, factorId)),
  ];
  return { codes, changes };
}

/** The 30-second step that a code belongs to, allowing one either way for a phone's clock. */
export async function stepOf({ settings, clock }: Deps, encrypted: string, token: string) {
  if (!/^\d{6}$/.test(token)) return null;
  const secret = secretCipher.decrypt(settings.secretKey, encrypted);
  const epoch = Math.floor(clock() / 1000);
  const result = await verify({ secret, token, epoch, epochTolerance: 30 });
  return result.valid && 'timeStep' in result ? result.timeStep : null;
}

/** The changes that use a code up, or null if it is wrong or spent. */
async function spend(deps: Deps, actor: SessionActor, factor: Factor, code: string) {
  const { database } = deps;
  const { orm } = database;
  const lastStep = await stepOf(deps, factor.secret, code);
  if (lastStep !== null) {
    const row = and(eq(mfaFactors.id, factor.id), lt(mfaFactors.lastStep, lastStep));
    const unspent = orm.select().from(mfaFactors).where(row);
    if (!(await unspent.get())) return null;
    return [
      precondition(database, exists(unspent)),
      orm.update(mfaFactors).set({ lastStep }).where(row),
    ];
  }
  const row = isRecoveryCode(deps, factor.id, code);
  const unspent = orm.select().from(recoveryCodes).where(row);
  if (!(await unspent.get())) return null;
  return [
    precondition(database, exists(unspent)),
    orm.delete(recoveryCodes).where(row),
    auditEvent(deps, actor, { type: 'mfa.recovery-code-used', ...aboutAccount(actor) }),
  ];
}

/** Makes some changes in exchange for a current code or a recovery code. Each works once. */
export async function withCode(
  deps: Deps,
  actor: SessionActor,
  code: string,
  changesFor: (factor: Factor) => Change[],
): Promise<void> {
  const factor = requireFactor(actor);
  const about = aboutAccount(actor);
  const attempt = await codeTries.take(deps, actor, actor.id, about);
  await retryOnConflict(async () => {
    const spent = await spend(deps, actor, factor, code);
    if (spent) return deps.database.write([...spent, ...attempt.forgive(), ...changesFor(factor)]);
    await deps.database.write([auditEvent(deps, actor, { type: 'mfa.failed', ...about })]);
    throw new ApiError('MFA_CODE_INVALID', `Invalid code. Attempt ${attempt.number}/${MOST_TRIES}`);
  });
}
