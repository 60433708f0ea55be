import type { z } from 'zod';
import type { Deps } from '../../../platform/deps';
import {
  FetchFailure,
  retryAfterMs,
  type Answer,
  type Outgoing,
} from '../../../platform/outbound/guarded-fetch';
import { LtiProblem, quote, type ProblemCode } from '../diagnostics/problems';
import { parseLmsJson } from './json';

const PROBLEM_OF: Record<FetchFailure['reason'], ProblemCode> = {
  'not-allowed': 'ADDRESS_NOT_ALLOWED',
  unreachable: 'LMS_UNREACHABLE',
  timeout: 'LMS_UNREACHABLE',
  'too-large': 'LMS_REPLY_INVALID',
  redirect: 'LMS_REPLY_INVALID',
};

export async function callLms(deps: Deps, url: string, outgoing?: Outgoing): Promise<Answer> {
  try {
    return await deps.fetch(url, outgoing);
  } catch (error) {
    if (!(error instanceof FetchFailure)) throw error;
    throw new LtiProblem(PROBLEM_OF[error.reason], error.message);
  }
}

/** The problem behind an unsuccessful answer: `code`, unless the LMS is only busy or broken. */
export function refusalBy({ clock }: Deps, answer: Answer, code: ProblemCode): LtiProblem {
  const { status, text } = answer;
  // Canvas throttles with a 403.
  const isPassing = status >= 500 || [408, 429].includes(status) || /rate limit/i.test(text);
  const words = /^\s*(<|$)/.test(text)
    ? ''
    : `: ${quote(text.replace(/\s+/g, ' ').replaceAll('"', "'"))}`;
  const detail = `It answered ${status}${words}.`;
  return new LtiProblem(isPassing ? 'LMS_FAILING' : code, detail, retryAfterMs(answer, clock()));
}

export function readReply<Reply>({ text }: Answer, schema: z.ZodType<Reply>): Reply {
  let json: unknown;
  try {
    json = parseLmsJson(text);
  } catch {
    throw new LtiProblem('LMS_REPLY_INVALID', 'It was not JSON, or was nested too deeply.');
  }
  const parsed = schema.safeParse(json);
  if (parsed.success) return parsed.data;
  const field = parsed.error.issues[0]?.path.join('.') || 'shape';
  throw new LtiProblem('LMS_REPLY_INVALID', `Its ${field} is missing or faulty.`);
}
