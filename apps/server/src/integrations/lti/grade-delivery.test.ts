import { MINUTE_MS } from '@cybershield/core';
import { expect, it } from 'vitest';
import { createGuardedFetch, FetchFailure } from '../../platform/outbound/guarded-fetch';
import { MOST_ATTEMPTS } from '../../platform/outbox/deliver';
import { RETRY_AFTER_SECONDS, type Fault } from '../../../test/support/lms';
import { ONE_MODULE, sharedCampus } from '../../../test/support/lti';

const { server, lms, connect, classWith, deliver } = await sharedCampus();
const college = await connect();
const SCORES = /scores/;

/** A learner in a new class, whose first grade is waiting to be sent. */
async function justPassed() {
  const { enter, activity, learner, course, launch } = classWith(college.tool, {
    content: ONE_MODULE,
  });
  learner.familyName = `Number${learner.id}x`;
  const { inModule, retrain } = await enter();
  await inModule('introduction').pass();
  return {
    ...{ activity, learner, launch, retrain },
    accepted: () => lms.scoresIn(activity, learner).map(({ grade }) => grade),
    tries: () => lms.calls.filter((call) => call.includes(`/services/${course.id}/`)).length,
    shown: async () =>
      (await college.call('GET', `/grades?search=${learner.familyName}`)).body.rows[0],
  };
}

it.each<[Fault, RegExp, string]>([
  ['down', SCORES, 'LMS_UNREACHABLE'],
  [401, SCORES, 'TOKEN_REFUSED'],
  [500, SCORES, 'LMS_FAILING'],
  ['down', /token/, 'LMS_UNREACHABLE'],
  [401, /token/, 'TOKEN_REFUSED'],
  [500, /token/, 'LMS_FAILING'],
])('holds a grade through %s on %s, then sends it once', async (fault, calls, code) => {
  const { retrain, accepted, shown } = await justPassed();
  lms.revokeAccessTokens();
  lms.breakCalls(calls, fault);
  await deliver();
  await retrain();
  await deliver(MINUTE_MS);
  expect(await shown()).toMatchObject({
    status: 'waiting',
    nextTryAt: expect.any(String),
    problem: { code },
  });

  lms.mend();
  await deliver(MINUTE_MS);
  expect(accepted()).toEqual([100]);
  expect(await shown()).toMatchObject({ status: 'delivered', sentScore: 100, problem: null });
});

it('gives up on a slow answer and tries again', async () => {
  const { accepted, shown } = await justPassed();
  const { deps } = server;
  const patient = deps.fetch;
  deps.fetch = createGuardedFetch({ privateOrigins: [lms.origin], timeoutMs: 200 });
  lms.breakCalls(/./, 'hang');
  await deliver();
  deps.fetch = patient;
  expect(await shown()).toMatchObject({ status: 'waiting', problem: { code: 'LMS_UNREACHABLE' } });

  lms.mend();
  await deliver(MINUTE_MS);
  expect(accepted()).toEqual([100]);
});

it('stays away for as long as a 429 asks, even when the learner retrains meanwhile', async () => {
  const { retrain, accepted, tries } = await justPassed();
  lms.breakCalls(SCORES, 429, 1);
  await deliver();
  await retrain();
  await deliver((RETRY_AFTER_SECONDS / 2) * 1000);
  expect(tries()).toBe(1);
  await deliver((RETRY_AFTER_SECONDS / 2) * 1000);
  expect(accepted()).toEqual([100]);
});

it('gets a new access token at once when the LMS has forgotten the last', async () => {
  const { retrain, accepted } = await justPassed();
  await deliver();
  lms.revokeAccessTokens();
  await retrain();
  await deliver();
  expect(accepted()).toEqual([100, 100]);
});

it.each(['moodle', 'canvas', 'openedx'])(
  'sends a grade again after a lost reply, or when %s finds its time stale',
  async (family) => {
    const { retrain, accepted, shown, activity, learner } = await justPassed();
    lms.switches.family = family;
    lms.breakCalls(SCORES, 'lose', 1);
    await deliver();
    await deliver(MINUTE_MS);
    expect(accepted()).toEqual([100, 100]);

    lms.scoresIn(activity, learner)[1]!.timestamp = new Date(
      server.deps.clock() + 5 * MINUTE_MS,
    ).toISOString();
    await retrain();
    await deliver();
    expect(await shown()).toMatchObject({ status: 'waiting', problem: { code: 'GRADE_CONFLICT' } });
    await deliver(6 * MINUTE_MS);
    expect(accepted()).toEqual([100, 100, 100]);
  },
);

it('stops at a refusal for good, shows it, and sends the grade on Retry', async () => {
  const { accepted, shown, tries } = await justPassed();
  lms.switches.attemptLimit = 0;
  await deliver();
  await deliver(120 * MINUTE_MS);
  expect(tries()).toBe(1);
  const { id: gradeId, ...failed } = await shown();
  expect(failed).toMatchObject({
    ...{ status: 'failed', nextTryAt: null },
    problem: { code: 'GRADE_REFUSED', detail: expect.stringContaining('allowed attempts') },
  });
  expect((await college.view()).failingGrades).toBe(1);

  lms.switches.attemptLimit = null;
  expect((await college.call('POST', '/grade-retries', { gradeId })).body).toEqual({ retried: 1 });
  await deliver();
  expect(accepted()).toEqual([100]);
  expect((await college.view()).failingGrades).toBe(0);
});

it('sends a completion that is made while the one before is on its way', async () => {
  const { retrain, activity, learner, shown } = await justPassed();
  const { deps } = server;
  const { fetch } = deps;
  deps.fetch = async (url, outgoing) => {
    if (SCORES.test(url)) {
      deps.fetch = fetch;
      await retrain();
    }
    return fetch(url, outgoing);
  };
  await deliver();
  const [first, second, ...others] = lms.scoresIn(activity, learner);
  expect([second!.submittedAt > first!.submittedAt, others]).toEqual([true, []]);
  expect(await shown()).toMatchObject({ status: 'delivered' });
});

it('never lets a request that was held up replace a later completion', async () => {
  const { retrain, activity, learner } = await justPassed();
  const { deps } = server;
  const { fetch } = deps;
  let arrive: (() => ReturnType<typeof fetch>) | undefined;
  deps.fetch = (url, outgoing) => {
    if (!SCORES.test(url)) return fetch(url, outgoing);
    deps.fetch = fetch;
    arrive = () => fetch(url, outgoing);
    throw new FetchFailure('timeout', 'It took too long.');
  };
  await deliver();
  const retrainedFrom = new Date(deps.clock()).toISOString();
  await retrain();
  await deliver(MINUTE_MS);
  expect((await arrive!()).status).toBe(409);
  const handedIn = lms.scoresIn(activity, learner).map(({ submittedAt }) => submittedAt);
  expect(handedIn.map((at) => at > retrainedFrom)).toEqual([true]);
});

it('cuts a pause short on Retry', async () => {
  const { accepted } = await justPassed();
  lms.breakCalls(SCORES, 429, 1);
  await deliver();
  await college.call('POST', '/grade-retries');
  await deliver();
  expect(accepted()).toEqual([100]);
});

it('shows a deleted column, and fills its replacement at the next launch', async () => {
  const { accepted, shown, launch, retrain } = await justPassed();
  await deliver();
  const deleted = lms.state.lineItems.pop()!;
  await retrain();
  await deliver();
  expect(await shown()).toMatchObject({ status: 'failed', problem: { code: 'COLUMN_MISSING' } });

  lms.state.lineItems.push({ ...deleted, id: `${deleted.id}-again` });
  await launch();
  await deliver();
  expect(accepted()).toEqual([100]);
});

it('shows a grade as failed after days of trying, and sends it at the next launch', async () => {
  const { accepted, shown, launch } = await justPassed();
  lms.breakCalls(/./, 'down');
  for (let hour = 0; hour < MOST_ATTEMPTS; hour++) await deliver(60 * MINUTE_MS);
  expect(await shown()).toMatchObject({ status: 'failed', problem: { code: 'LMS_UNREACHABLE' } });
  lms.mend();
  await launch();
  await deliver();
  expect(accepted()).toEqual([100]);
});
