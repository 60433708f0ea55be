import { createHostClient } from '@cybershield/sdk';
import { expect, it } from 'vitest';
import { newcomer } from '../../../test/support/accounts';
import { sharedServer } from '../../../test/support/shared-server';
import { JOBS } from '../../app/jobs/run-jobs';
import { OPERATOR } from '../../platform/audit/record';
import { confirmClock } from '../../platform/clock/clock-check';
import { absenceChanges } from '../absences/change';
import { releaseInvitations } from '../invitations/hold';
import { changeMember } from './change';
import { applyEndDates } from './end-dates';
import { findMember } from './find';

const server = await sharedServer();
const { deps } = server;
const at = (time: string) => server.wait(Date.parse(time) - deps.clock());
const statusOf = async ({ id }: { id: string }) => (await findMember(deps, id))!.status;

async function start(time: string) {
  at(time);
  const org = await server.organisation();
  return { org, members: createHostClient({ server: server.url, apiKey: org.key.secret }).members };
}

async function mailsAt(time: string, email: string) {
  at(time);
  await releaseInvitations(deps);
  return server.mailTo(email);
}

it('holds an invitation until the start date as it then is, and sends it once', async () => {
  const { org, members } = await start('2061-05-01T10:00Z');
  const person = newcomer({ startsOn: '2061-06-01' });
  const admin = await org.leader();
  const { id } = (await admin.post('/members', person)).body;
  const { body } = await admin.post('/member-actions', { action: 'invite', memberIds: [id] });
  expect(JSON.stringify(body)).toContain('when they start or return');
  expect(await server.mailTo(person.email)).toEqual([]);
  await members.change(id, { startsOn: '2061-07-01' });
  expect(await mailsAt('2061-06-30T22:50Z', person.email)).toEqual([]);
  const [mail] = await mailsAt('2061-06-30T23:10Z', person.email);
  expect(await mailsAt('2061-07-06T10:00Z', person.email)).toHaveLength(1);
  expect(
    (await server.visitor().post('/auth/inspect-invitation', { token: mail!.token })).status,
  ).toBe(200);
});

it('holds an invitation while someone is away, unless they ask for it', async () => {
  const { members } = await start('2061-08-01T10:00Z');
  const person = newcomer();
  const member = (await findMember(deps, (await members.invite(person)).id))!;
  const span = { from: '2061-08-01', until: '2061-08-10' };
  await deps.database.write(
    await absenceChanges(deps, OPERATOR, [member], span, { setBy: 'admin' }),
  );
  expect(await mailsAt('2061-08-10T10:00Z', person.email)).toEqual([]);
  await server.visitor().post('/auth/resend-verification', { email: person.email });
  expect(await server.mailTo(person.email)).toHaveLength(1);
  expect(await mailsAt('2061-08-11T10:00Z', person.email)).toHaveLength(2);
});

it("deactivates the day after the end date in the organisation's zone, and not again after a return", async () => {
  const { org, members } = await start('2061-09-01T10:00Z');
  const admin = await org.leader();
  await admin.call('PATCH', '/organisation/programme', { timeZone: 'Asia/Tokyo' });
  const temp = await members.save({ externalId: 1, name: 'Ada Reid', endsOn: '2061-09-01' });
  at('2061-09-01T14:55Z');
  await applyEndDates(deps);
  expect(await statusOf(temp)).toBe('active');
  at('2061-09-01T15:05Z');
  await Promise.all([applyEndDates(deps), applyEndDates(deps)]);
  expect(await server.auditOf(temp.id)).toEqual(['member.created', 'member.deactivated']);

  await (await org.leader()).act('reactivate', [temp.id]);
  at('2061-09-03T10:00Z');
  await applyEndDates(deps);
  expect(await members.find(1)).toMatchObject({ status: 'active', endsOn: null, leftAt: null });
});

it('counts a backdated end from the day that it was entered', async () => {
  const { members } = await start('2061-09-10T10:00Z');
  await members.save({ externalId: 1, name: 'Ada Reid', endsOn: '2050-01-01' });
  await applyEndDates(deps);
  expect((await members.find(1))!.leftAt).toMatch(/^2061-09-10/);
});

it('keeps the last admin until there is another', async () => {
  const { org } = await start('2061-10-05T10:00Z');
  const [later, earlier] = [
    await org.account({ role: 'admin' }),
    await org.account({ role: 'admin' }),
  ];
  await changeMember(deps, OPERATOR, later.member, { endsOn: '2061-10-02' });
  await changeMember(deps, OPERATOR, earlier.member, { endsOn: '2061-10-01' });
  await applyEndDates(deps);
  expect([await statusOf(earlier.member), await statusOf(later.member)]).toEqual([
    'deactivated',
    'active',
  ]);
  await org.account({ role: 'admin' });
  await applyEndDates(deps);
  expect(await statusOf(later.member)).toBe('deactivated');
});

it('holds end dates, invitations and erasures while the clock has jumped', async () => {
  const { members } = await start('2061-11-01T10:00Z');
  const temp = await members.save({ externalId: 1, name: 'Ada Reid', endsOn: '2061-12-01' });
  const run = (job: string) => JOBS.find(({ name }) => name === job)!.run(deps);
  await confirmClock(deps);
  at('2062-11-01T10:00Z');
  for (const job of ['end-dates', 'held-invitations', 'leaver-retention']) {
    await expect(run(job)).rejects.toThrow('on hold');
  }
  expect(await statusOf(temp)).toBe('active');
  await confirmClock(deps);
  await run('end-dates');
  expect(await statusOf(temp)).toBe('deactivated');
});
