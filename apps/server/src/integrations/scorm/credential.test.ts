import { MINUTE_MS } from '@cybershield/core';
import { expect, it } from 'vitest';
import { OPERATOR } from '../../platform/audit/record';
import { allowOrigin, removeOrigin } from '../../people/organisations/operations';
import { COURSES, refusal } from '../../../test/support/api';
import { LMS, makePackage, type TestPackage } from '../../../test/support/scorm';
import { sharedServer } from '../../../test/support/shared-server';
import { changeSubscription } from '../../billing/subscriptions/manual';
import { NEWCOMERS } from './admit';
import { REQUESTS_PER_MINUTE } from './credential';

const server = await sharedServer();
const OTHER = COURSES[1]!;
const ELSEWHERE = 'https://intranet.example';
const ada = { learnerId: 'ada', name: 'Reid, Ada' };

async function setUp(seats?: number) {
  const org = await server.organisation(seats);
  const admin = await org.leader();
  const make = (choice?: Parameters<typeof makePackage>[2]) =>
    makePackage(server.url, admin, choice);
  const employees = async (): Promise<{ id: string; name: string; email: string | null }[]> =>
    (await admin.get('/members?role=employee')).body.rows;
  return { org, admin, make, employees, made: await make() };
}

/** Keeps one token, where the SDK would fetch another. */
async function holderOf(made: TestPackage) {
  const { token } = (await made.mint(ada)).body;
  const visitor = server.visitor({ Authorization: `Bearer ${token}` });
  return async (Origin = LMS) =>
    (await visitor.call('GET', '/me/progress', undefined, { Origin })).outcome;
}

it('makes one member of a learner in two packages of one LMS, and another at another LMS', async () => {
  const { made, make, employees } = await setUp();
  const second = await make({ courseId: OTHER.id, version: '2004' });
  await Promise.all([made.mint(ada), second.mint(ada)]);
  expect(await employees()).toMatchObject([{ name: 'Ada Reid' }]);
  await (await make({ origin: ELSEWHERE })).mint(ada);
  expect(await employees()).toHaveLength(2);
});

it('never opens a member who came another way, by id or by e-mail address', async () => {
  const { org, made, employees } = await setUp();
  const email = 'ada@example.com';
  await org.learner({ externalId: email, email }).inModule('introduction').pass();
  await made.mint({ learnerId: email, name: 'Reid, Ada', email });
  expect(new Set((await employees()).map(({ email }) => email))).toEqual(new Set([email, null]));
  const { courses } = await made.learner(email).client.getProgress();
  expect(courses).toMatchObject([{ completedModules: 0 }]);
});

it('works, as do its tokens, only from its own origin, and only while that is allowed', async () => {
  const { org, made, employees } = await setUp();
  await allowOrigin(server.deps, OPERATOR, org.id, ELSEWHERE);
  const refused = await made.mint(ada, { Origin: ELSEWHERE });
  expect(refused.outcome).toBe('403 ORIGIN_NOT_ALLOWED');
  expect(refused.body.error.message).toContain(LMS);
  expect((await made.mint(ada, {})).outcome).toBe('403 ORIGIN_NOT_ALLOWED');
  expect(await employees()).toEqual([]);

  const read = await holderOf(made);
  expect([await read(), await read(ELSEWHERE)]).toEqual(['200', '403 ORIGIN_NOT_ALLOWED']);
  await removeOrigin(server.deps, OPERATOR, org.id, LMS);
  expect((await made.mint(ada)).outcome).toBe('403 ORIGIN_NOT_ALLOWED');
  expect(await read()).toBe('403 ORIGIN_NOT_ALLOWED');
});

it('stops with its tokens once revoked, and a new package carries on', async () => {
  const { made, make } = await setUp();
  const learner = made.learner('ada');
  await learner.inModule('introduction').pass();
  const read = await holderOf(made);
  await made.revoke();
  expect((await made.mint(ada)).outcome).toBe('401 PACKAGE_REVOKED');
  expect(await read()).toBe('401 PACKAGE_REVOKED');
  const { courses } = await (
    await make()
  )
    .learner('ada', '', learner.secret())
    .client.getProgress();
  expect(courses).toMatchObject([{ completedModules: 1 }]);
});

it('opens only its own course', async () => {
  const other = await (await setUp()).make({ courseId: OTHER.id });
  const { client, inModule } = other.learner('ada');
  expect((await client.getProgress()).courses).toMatchObject([{ courseId: OTHER.id }]);
  const { state, startQuiz } = inModule('introduction');
  expect(await refusal(state())).toBe('403 PERMISSION_DENIED');
  expect(await refusal(startQuiz())).toBe('403 PERMISSION_DENIED');
  const holder = server.visitor({ Authorization: `Bearer ${(await other.mint(ada)).body.token}` });
  expect((await holder.post('/me/refreshers')).outcome).toBe('403 PERMISSION_DENIED');
});

it('asks for a missing name, and refuses a missing id', async () => {
  const { made } = await setUp();
  expect((await made.learner('ada', '').client.getProgress()).needsName).toBe(true);
  for (const learnerId of [' ', 'x'.repeat(256), undefined]) {
    expect((await made.mint({ learnerId })).outcome).toBe('400 INVALID_REQUEST');
  }
});

it('keeps to seats, leavers and lapses, through which certificates stay open', async () => {
  const { org, admin, made, employees } = await setUp(1);
  const { secret } = (await made.mint(ada)).body;
  expect((await made.mint({ learnerId: 'bea' })).outcome).toBe('409 NO_SEATS');
  await changeSubscription(server.deps, OPERATOR, org.id, { endsAt: 1 });
  expect((await made.mint({ learnerId: 'bea' })).outcome).toBe('403 SUBSCRIPTION_LAPSED');
  expect((await made.mint(ada)).outcome).toBe('403 SUBSCRIPTION_LAPSED');
  expect(await refusal(made.learner('ada', '', secret).client.listCertificates())).toBe('accepted');
  await admin.act('deactivate', [(await employees())[0]!.id]);
  expect((await made.mint({ ...ada, secret })).outcome).toBe('403 MEMBER_DEACTIVATED');
});

it('limits newcomers without shutting out those it knows, and then limits every call', async () => {
  const { made } = await setUp(NEWCOMERS.each + 1);
  const mint = async (id: number | null) => (await made.mint({ learnerId: id })).outcome;
  for (let id = 0; id < NEWCOMERS.each; id += 1) expect(await mint(id)).toBe('200');
  expect([await mint(-1), await mint(0)]).toEqual(['429 RATE_LIMITED', '200']);
  expect(await server.auditOf(made.id)).toContain('scorm-learners.blocked');
  server.wait(NEWCOMERS.minutes * MINUTE_MS);
  expect(await mint(-1)).toBe('200');

  // The first minute may end on the way, so the limit is met within two.
  let calls = NEWCOMERS.each + 3;
  while (calls < 2 * REQUESTS_PER_MINUTE && (await mint(null)) !== '429 RATE_LIMITED') calls += 1;
  expect(calls).toBeGreaterThanOrEqual(REQUESTS_PER_MINUTE);
  expect(await mint(0)).toBe('429 RATE_LIMITED');
});
