import { randomInt, randomUUID } from 'node:crypto';
import { MINUTE_MS } from '@cybershield/core';
import { z } from 'zod';
import type { Deps } from '../../platform/deps';
import { ApiError } from '../../platform/http/api-error';
import { isFirstUse } from '../../platform/limits/limit';
import { defineSeal } from '../tokens/seal';

const MINUTES = 10;
const { seal, open } = defineSeal<{ id: string; terms: number[]; expiresAt: number }>('captcha');

export const captchaAnswerSchema = z.object({
  token: z.string().max(500),
  answer: z.string().trim().max(20),
});

/** A sum of two numbers from 1 to 10. It works once. */
export function issueCaptcha({ settings, clock }: Deps) {
  const terms = [randomInt(1, 11), randomInt(1, 11)];
  const claims = { id: randomUUID(), terms, expiresAt: clock() + MINUTES * MINUTE_MS };
  return { terms, token: seal(settings.secretKey, claims) };
}

/** The refusal that this answer earns, or null if it is right. */
export async function captchaFault(deps: Deps, given?: z.infer<typeof captchaAnswerSchema>) {
  if (!given?.answer) return new ApiError('CAPTCHA_REQUIRED', 'Please answer the math question');
  const claims = open(deps.settings.secretKey, given.token);
  const isRight =
    claims &&
    claims.expiresAt > deps.clock() &&
    (await isFirstUse(deps, claims.id, MINUTES)) &&
    Number(given.answer) === claims.terms.reduce((sum, term) => sum + term);
  return isRight ? null : new ApiError('CAPTCHA_INCORRECT', 'Incorrect answer to math question');
}
