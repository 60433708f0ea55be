import type { CyberShieldError } from '@cybershield/sdk';
import type { ErrorDetail } from '../props';
import type { StringKey } from '../strings/strings';
import { BUSY, FAULTS, type Advice } from './faults';

/** One failure. A refusal has no advice until `withAdvice` adds it. */
export interface Problem extends Partial<Advice<StringKey>>, Omit<ErrorDetail, 'fix'> {
  temporary: boolean;
  /** The server is there, and has asked us to come back later. */
  busy: boolean;
  /** The seconds that the server asked us to wait. */
  retryAfter?: number;
}

/** Read by shape, since a host's own backend may hold another copy of the SDK's error class. */
const fieldsOf = (error: unknown): Partial<CyberShieldError> =>
  typeof error === 'object' && error !== null ? error : {};

export function codeOf(error: unknown): string {
  const { code } = fieldsOf(error);
  return typeof code === 'string' ? code : 'PLAYER_ERROR';
}

/** A failure that the player finds for itself. */
export const fault = (code: string, message: string): Error =>
  Object.assign(new Error(message), { code });

/** An attribute names something that is not in the catalogue. */
export const notFound = (name: 'course' | 'module', id: string, valid: { id: string }[]): Error =>
  fault(
    `${name.toUpperCase()}_NOT_FOUND`,
    `There is no ${name} "${id}". "${name}" must be one of: ${valid.map((each) => each.id).join(', ')}.`,
  );

export function toProblem(error: unknown): Problem {
  const { message = String(error), status, requestId, retryAfter, isTemporary } = fieldsOf(error);
  const code = codeOf(error);
  const known = Object.hasOwn(FAULTS, code) && FAULTS[code];
  // A proxy's 503 has another code, and means that the server is not there.
  const busy = status === 429 || (status === 503 && (known || BUSY) === BUSY);
  const signedOut = code === 'TOKEN_UNAVAILABLE' && status === 401;
  return {
    ...(busy ? BUSY : known),
    ...(signedOut && { learner: 'errorSignedOut' }),
    code,
    message,
    requestId,
    retryAfter,
    busy,
    temporary: isTemporary === true,
  };
}
