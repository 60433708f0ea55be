import { CyberShieldError } from '@cybershield/sdk';
import { expect, it } from 'vitest';
import { messageOf } from './errors';

it.each([
  [
    'The limit is 600 requests a minute.',
    12,
    'Too many requests. Please wait 12 seconds before trying again.',
  ],
  [
    'Too many attempts. Try again in 15 minutes.',
    900,
    'Too many attempts. Try again in 15 minutes.',
  ],
  ['No usable reply came.', undefined, 'Too many requests. Please wait before trying again.'],
])('words the 429 "%s" for a person', (message, retryAfter, shown) => {
  const refusal = new CyberShieldError({ code: 'RATE_LIMITED', status: 429, message, retryAfter });
  expect(messageOf(refusal)).toBe(shown);
});
