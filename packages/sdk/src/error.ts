import type { Schemas } from './types';

type ErrorBody = Schemas['Error'];

/** The server's codes, and those that the SDK gives of its own. */
export type ErrorCode =
  | Schemas['ErrorCode']
  | 'SERVER_UNREACHABLE'
  | 'TOKEN_UNAVAILABLE'
  | 'LEARNER_CHANGED'
  | 'WEBHOOK_INVALID';

/** Any failure of a call. `code` is stable; `message` is for a developer and says what to do. */
export class CyberShieldError extends Error {
  override name = 'CyberShieldError';
  /** A later server may add codes. */
  readonly code: ErrorCode | (string & {});
  /** The HTTP status, or 0 when there was no reply. */
  readonly status: number;
  readonly requestId: string | undefined;
  /** The seconds to wait before trying again, where the server said. */
  readonly retryAfter: number | undefined;

  constructor(details: {
    code: string;
    message: string;
    status: number;
    requestId?: string | undefined;
    retryAfter?: number | undefined;
    cause?: unknown;
  }) {
    super(details.message, { cause: details.cause });
    this.code = details.code;
    this.status = details.status;
    this.requestId = details.requestId;
    this.retryAfter = details.retryAfter;
  }

  /** Whether the same call may succeed later. */
  get isTemporary(): boolean {
    return [0, 408, 429].includes(this.status) || this.status >= 500;
  }

  /**
   * What a token route passes on, so that the element can say what is wrong, or wait as it is told.
   * @example
   * const { status, headers, body } = error.toReply();
   * res.status(status).set(headers).json(body);
   */
  toReply(): { status: number; headers: Record<string, string>; body: ErrorBody } {
    const { code, message, requestId = '', retryAfter } = this;
    const headers: Record<string, string> = retryAfter ? { 'Retry-After': `${retryAfter}` } : {};
    const body = { error: { code, message, requestId, timestamp: new Date().toISOString() } };
    return { status: this.status >= 400 ? this.status : 502, headers, body };
  }

  /** `toReply` as a web Response, for Hono, Next.js and the like. */
  toResponse(): Response {
    const { body, ...init } = this.toReply();
    return Response.json(body, init);
  }
}

/**
 * Whether something thrown is a CyberShieldError, with one of these codes if any are given.
 * @example
 * if (isCyberShieldError(error, 'NO_SEATS')) askForMoreSeats();
 */
export const isCyberShieldError = (
  error: unknown,
  ...codes: ErrorCode[]
): error is CyberShieldError =>
  error instanceof CyberShieldError &&
  (codes.length === 0 || codes.some((code) => code === error.code));

/** Reads a failed reply. One in another format, such as a proxy's page, gets the fallback. */
export function errorFrom(
  response: Response,
  body: unknown,
  fallback: { code: string; message: string },
): CyberShieldError {
  const given = (body as Partial<ErrorBody> | null | undefined)?.error;
  const isOurs = typeof given?.code === 'string' && typeof given.requestId === 'string';
  return new CyberShieldError({
    ...(isOurs ? given : fallback),
    status: response.status,
    retryAfter: Number(response.headers.get('Retry-After')) || undefined,
  });
}
