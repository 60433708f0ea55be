import { createHostClient } from '@cybershield/sdk';
import { expect, it, vi } from 'vitest';
import { sharedServer } from '../../../test/support/shared-server';
import { changeSubscription } from '../../billing/subscriptions/manual';
import { findMember } from '../../people/members/find';
import { OPERATOR } from '../../platform/audit/record';
import { PermanentFailure } from '../../platform/outbox/delivery-errors';
import { applyRetention, setRetention } from './retention';

const server = await sharedServer();
const { deps } = server;
const on = (day: string) => server.wait(Date.parse(`${day}T10:00Z`) - deps.clock());

/** An organisation whose one leaver, Lee, left on 31 January of a year. */
async function start(year: number, months: number | null) {
  on(`${year}-01-31`);
  const org = await server.organisation();
  const admin = await org.account({ role: 'admin' });
  const { members } = createHostClient({ server: server.url, apiKey: org.key.secret });
  const { id } = await members.save({ externalId: 1, name: 'Lee Gone', staffNumber: 'S-7' });
  await members.deactivate(id);
  const choose = (period: number | null) => setRetention(deps, OPERATOR, org.id, period);
  await choose(months);
  return {
    ...{ org, admin, members, id, choose },
    erasure: async () => (await members.getRecord(id)).erasure,
    /** Runs the job and the outbox. */
    async run(day: string) {
      on(`${year}-${day}`);
      await Promise.all([applyRetention(deps), applyRetention(deps)]);
      const notices = await server.mailTo(admin.email);
      return `${notices.length} told, ${(await findMember(deps, id)) ? 'kept' : 'erased'}`;
    },
  };
}

it('names a leaver to the admins 30 days ahead, and erases them on that day', async () => {
  const { run, admin, id, erasure } = await start(2061, 3);
  expect(await run('03-30')).toBe('0 told, kept');
  expect(await erasure()).toEqual({ on: '2061-04-30', isNotified: false });
  expect(await run('03-31')).toBe('1 told, kept');
  const [{ text }] = await server.mailTo(admin.email);
  expect(text).toMatch(/Lee Gone, S-7\s+Left on 31 January 2061. To be erased on 30 April 2061/);
  expect(await erasure()).toEqual({ on: '2061-04-30', isNotified: true });
  expect([await run('04-29'), await run('04-30')]).toEqual(['1 told, kept', '1 told, erased']);
  expect((await server.auditOf(id)).at(-1)).toBe('member.deleted');
});

it('is off until chosen, counts first, and gives the whole notice for each new period', async () => {
  const { run, org, admin, choose, erasure } = await start(2062, null);
  expect([await run('09-01'), await erasure()]).toEqual(['0 told, kept', null]);
  const browser = await admin.signedIn();
  const path = '/organisation/leaver-retention';
  const preview = async (months: number) =>
    (await browser.get(`${path}/preview?months=${months}`)).body;
  expect([await preview(6), await preview(12)]).toMatchObject([
    { leavers: 1, erased: 1, on: '2062-10-01' },
    { erased: 0 },
  ]);
  expect((await browser.call('PUT', path, { months: 0 })).status).toBe(400);
  await browser.call('PUT', path, { months: 6 });
  expect(await run('09-02')).toBe('1 told, kept');
  await choose(3);
  expect([await run('09-20'), await run('10-19')]).toEqual(['2 told, kept', '2 told, kept']);
  await choose(null);
  expect(await run('12-01')).toBe('2 told, kept');
  expect((await server.auditOf(org.id)).slice(-3)).toEqual([
    'leaver-retention.set',
    'leaver-retention.set',
    'leaver-retention.ended',
  ]);
});

it('counts the notice from when the mail server took it', async () => {
  const { run } = await start(2063, 1);
  const send = vi
    .spyOn(deps.mailer, 'send')
    .mockRejectedValue(new PermanentFailure('No such mailbox'));
  expect([await run('03-01'), await run('06-01')]).toEqual(['0 told, kept', '0 told, kept']);
  send.mockRestore();
  expect([await run('06-03'), await run('07-02'), await run('07-03')]).toEqual([
    '1 told, kept',
    '1 told, kept',
    '1 told, erased',
  ]);
});

it('spares someone who returns, and starts again if they leave', async () => {
  const { run, admin, members, id, erasure } = await start(2064, 3);
  expect(await run('04-05')).toBe('1 told, kept');
  await (await admin.signedIn()).post('/member-actions', { action: 'reactivate', memberIds: [id] });
  expect(await erasure()).toBeNull();
  await members.deactivate(id);
  expect(await run('05-20')).toBe('1 told, kept');
  expect(await erasure()).toEqual({ on: '2064-07-05', isNotified: false });
});

it('erases nobody during a lapse, and gives notice again after it', async () => {
  const { run, org } = await start(2065, 1);
  expect(await run('03-01')).toBe('1 told, kept');
  await changeSubscription(deps, OPERATOR, org.id, { endsAt: deps.clock() + 1 });
  expect(await run('05-01')).toBe('1 told, kept');
  await changeSubscription(deps, OPERATOR, org.id, { endsAt: null });
  expect([await run('05-02'), await run('06-01')]).toEqual(['2 told, kept', '2 told, erased']);
});
