import { HOUR_MS } from '@cybershield/core';
import { eq, like } from 'drizzle-orm';
import { expect, it, onTestFinished } from 'vitest';
import { readSettings } from '../config/settings';
import { openDatabase } from '../db/database';
import { members } from '../../people/members/tables';
import { createDispatcher } from '../outbox/deliver';
import { outbox } from '../outbox/tables';
import { resetMail, warningMail } from '../../programme/resets/emails';
import { reading } from '../files/attach';
import { unpackFixture } from '../../../test/support/releases/fixtures';
import { MIGRATIONS, newInstallation } from '../../../test/support/releases/folders';
import { numbered, startSending, untilReleased } from '../../../test/support/mail/sending';
import { deliverDue } from '../../../test/support/deliver';
import { DELIVERY_HANDLERS } from '../../app/domains';

it('sends a password reset while every kind of bulk mail is stuck ahead of it', async () => {
  const { released, release } = untilReleased();
  const { server, deps, queue, subjects } = await startSending({
    beforeAcknowledging: ({ subject }) => (/password/.test(subject!) ? undefined : released),
  });
  const { email, member } = await (await server.organisation()).account();
  const course = deps.library.courses[0]!;
  for (let count = 0; count < 4; count += 1) {
    await deps.database.write([
      ...resetMail(deps, member, course),
      ...warningMail(deps, member, course, deps.clock() + HOUR_MS),
    ]);
    await queue(['Invitation'], `invitations:${count}`);
    await queue(['Reminder'], `reminders:${count}`);
  }
  const dispatcher = createDispatcher(deps, DELIVERY_HANDLERS);
  await dispatcher.dispatch();
  await expect.poll(subjects, { timeout: 20_000 }).not.toEqual([]);

  await server.visitor().post('/auth/forgot-password', { email });
  await dispatcher.dispatch();
  await expect.poll(subjects, { timeout: 10_000 }).toContain('Reset your password');
  release();
  await dispatcher.settled();
  expect(subjects()).toHaveLength(17);
});

it('does not hold account mail in a pause that bulk mail caused', async () => {
  const { smtp, deps, queue, subjects, rows } = await startSending({
    refusals: { DATA: '550 5.2.255 Sender throttled due to continuous invalid recipients errors' },
  });
  await queue(numbered('Bulk', 3), 'invitations:a');
  await deliverDue(deps);
  smtp.behaviour.refusals = {};
  await queue(['Account']);
  await deliverDue(deps);
  expect(subjects()).toEqual(['Account']);
  expect((await rows()).filter(({ status }) => status === 'queued')).toHaveLength(3);
});

it("keeps part of the mail server's limits for account mail, and lets organisations take turns", async () => {
  const limits = { MAIL_PER_MINUTE: '3', MAIL_PER_DAY: '10' };
  const { server, deps, queue, subjects } = await startSending({}, () => limits);
  for (const whose of ['a', 'b']) await queue(Array(6).fill(whose), `invitations:${whose}`);
  const dispatcher = createDispatcher(deps, DELIVERY_HANDLERS);
  async function after(ms: number) {
    server.wait(ms);
    await dispatcher.dispatch();
    await dispatcher.settled();
    return subjects().join('');
  }
  expect([await after(0), await after(0), await after(30_000)]).toEqual(['a', 'a', 'ab']);
  for (let hour = 0; hour < 20; hour += 1) await after(HOUR_MS);
  expect(await after(0)).toBe('ababababa');
  await queue(['!']);
  expect(await after(0)).toBe('ababababa!');
  for (let hour = 0; hour < 10; hour += 1) await after(HOUR_MS);
  expect(await after(0)).toBe('ababababa!bab');
});

it('counts invitations as bulk mail unless a person sends just one', async () => {
  const { server, rows } = await startSending();
  const org = await server.organisation();
  const admin = await org.leader();
  const program = server.visitor({ Authorization: `Bearer ${org.key.secret}` });
  const person = (name: string) => ({
    ...{ firstName: name, lastName: 'Reid', email: `${name}@finch.example`, role: 'employee' },
  });
  const ada = (await admin.post('/members', person('ada'))).body;
  const bea = (await program.post('/members', person('bea'))).body;
  await admin.act('invite', [ada.id]);
  await admin.act('invite', [ada.id, bea.id]);
  const bulk = `invitations:${org.id}`;
  expect((await rows()).map(({ lane }) => lane)).toEqual(['mail', bulk, 'mail', bulk, bulk]);
});

it('sends a notice that has waited to the present address, and not to a leaver', async () => {
  const { smtp, server, deps } = await startSending();
  const { orm, write } = deps.database;
  const org = await server.organisation();
  for (const change of [{ email: 'corrected@finch.example' }, { status: 'deactivated' as const }]) {
    const { member } = await org.account();
    await write([
      ...resetMail(deps, member, deps.library.courses[0]!),
      orm.update(members).set(change).where(eq(members.id, member.id)),
    ]);
  }
  await deliverDue(deps);
  expect(smtp.received).toMatchObject([{ recipients: ['corrected@finch.example'] }]);
});

it.each([
  ['smtp://us:secret@smtp.office365.com:587', 30, 10_000],
  ['smtps://us%40finch.example:secret@smtp.gmail.com', undefined, 2000],
  ['smtps://us%40gmail.com:secret@smtp.gmail.com', undefined, 500],
  ['smtps://us:secret@mail.finch.example', undefined, undefined],
])('knows the limits of %s', (SMTP_URL, perMinute, perDay) => {
  expect(readSettings({ SMTP_URL }).mailLimits).toEqual({ perMinute, perDay });
});

it('moves the notices that release 0.1.0 left queued out of the way of account mail', async () => {
  const { settings, database } = newInstallation();
  unpackFixture('0.1.0', database);
  await reading(database, (client) =>
    client.execute(`insert into outbox
        (id, kind, lane, member_id, recipient, summary, payload, status, attempts, due_at, created_at)
      select 'old-' || key, 'mail', 'mail', (select min(id) from members), '', value, '', 'queued', 0, 0, 0
      from json_each('["Time to retake Basics", "Basics is due again on 1 May 2027",
        "Time to retake Ltd has invited you to security training"]')`),
  );
  const { orm, close } = await openDatabase({ url: settings.databaseUrl }, MIGRATIONS);
  onTestFinished(close);
  const rows = await orm.select().from(outbox).where(like(outbox.id, 'old-%'));
  expect(rows.map(({ lane }) => lane.split(':')[0])).toEqual(['notices', 'notices', 'mail']);
});
