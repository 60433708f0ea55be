import { CyberShieldError } from '@cybershield/sdk';
import { expect, test } from 'vitest';
import { withAdvice } from './error-codes';
import { toProblem } from './problem';

const advised = (error: unknown) => withAdvice(toProblem(error));

test("the host gets the server's message and a fix, and the learner kinder words", () => {
  const details = { code: 'NO_SEATS', message: 'All 5 seats are taken.', requestId: 'r1' };
  expect(advised(new CyberShieldError({ ...details, status: 403 }))).toMatchObject({
    ...details,
    learner: 'errorNoSeats',
    fix: expect.stringContaining('Add seats'),
    temporary: false,
  });
});

test.each([
  [401, 'errorSignedOut'],
  [404, 'errorToken'],
])('a token route that answers %i shows %s', (status, learner) => {
  const error = new CyberShieldError({ code: 'TOKEN_UNAVAILABLE', message: '', status });
  expect(advised(error).learner).toBe(learner);
});

test.each([null, 'text', new TypeError('x'), { code: 'NEW_CODE' }, { code: 'constructor' }])(
  'a failure that is not in the table still has words and a fix: %o',
  (error) => {
    expect(advised(error)).toMatchObject({ learner: 'errorUnexpected', fix: expect.any(String) });
  },
);
