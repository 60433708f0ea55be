import { addDays } from '@cybershield/core';
import { expect, it } from 'vitest';
import { OPERATOR } from '../../platform/audit/record';
import { newcomer } from '../../../test/support/accounts';
import { BASICS } from '../../../test/support/api';
import { startProgramme } from '../../../test/support/programme';
import { sharedServer } from '../../../test/support/shared-server';
import { deliverDue } from '../../../test/support/deliver';
import { changeSubscription } from '../../billing/subscriptions/manual';
import { queueReminders } from './send';

const server = await sharedServer();
const subjects = async (person: { newMail(): Promise<{ subject: string }[]> }) =>
  (await person.newMail()).map(({ subject }) => subject);

it('writes on assignment, twice before the date, then weekly, and only on weekdays', async () => {
  const { hire, assign, at } = await startProgramme(server);
  const ada = await hire();
  await assign({ dueOn: '2061-03-20' });
  const diary = [];
  for (let day = '2061-03-07'; day <= '2061-03-29'; day = addDays(day, 1)) {
    at(`${day}T10:30Z`);
    for (const subject of [...(await subjects(ada)), ...(await subjects(ada))])
      diary.push(`${day} ${subject}`);
  }
  expect(diary).toEqual([
    '2061-03-07 You have security training to do by 20 March 2061',
    '2061-03-14 Your security training is due on 20 March 2061',
    '2061-03-18 Your security training is due on 20 March 2061',
    '2061-03-21 Your security training is overdue',
    '2061-03-28 Your security training is overdue',
  ]);
});

it.each([
  ['2061-03-25T17:00Z', '2061-03-28T07:59Z', '2061-03-28T08:00Z'],
  ['2061-10-28T16:00Z', '2061-10-31T08:59Z', '2061-10-31T09:00Z'],
])(
  'waits from %s over a change of the clocks until nine on Monday',
  async (friday, early, nine) => {
    const { hire, assign, at } = await startProgramme(server, friday);
    const ada = await hire();
    await assign();
    expect(await ada.newMail()).toEqual([]);
    at(early);
    expect(await ada.newMail()).toEqual([]);
    at(nine);
    expect(await ada.newMail()).toHaveLength(1);
  },
);

it('sends one message after weeks of downtime, and none to leavers or those who finished meanwhile', async () => {
  const { hire, assign, admin, host, at } = await startProgramme(server);
  await admin('PATCH', '/organisation/programme', { refresherPace: 'off' });
  const [ada, leaver, finisher] = [
    await hire({ name: '<b>Ada</b> Reid' }),
    await hire(),
    await hire(),
  ];
  await assign({ dueOn: '2061-03-16' });
  await assign({
    training: [{ courseId: 'cybershield-basics' }],
    audience: 'people',
    memberIds: [ada.id],
  });
  await queueReminders(server.deps);
  await host.members.deactivate(leaver.id);
  await finisher.inModule('introduction').pass();

  at('2061-03-30T10:00Z');
  await Promise.all([deliverDue(server.deps), deliverDue(server.deps)]);
  const [mail, ...more] = await ada.newMail();
  expect([more, await leaver.newMail(), await finisher.newMail()]).toEqual([[], [], []]);
  expect(mail!.text).toMatch(
    /Was due on 16 March 2061. 0 of 1 module done[^]+Due on 6 April 2061. 0 of 6 modules/,
  );
  expect(mail!.html).toContain('&lt;b&gt;Ada');
});

it('links to wherever each person learns', async () => {
  const { org, hire, assign, admin, runJobs } = await startProgramme(server);
  await admin('PATCH', '/organisation/programme', {
    place: 'own-site',
    placeUrl: 'https://intranet.example/learn',
  });
  const [embedded, hosted, invited] = [await hire(), await org.account(), newcomer()];
  await admin('POST', '/members', invited);
  await assign();
  await runJobs();
  const reminderTo = async (email: string) =>
    (await server.mailTo(email)).find(({ subject }) => subject.includes('to do'))!;
  expect((await embedded.newMail())[0]!.link).toBe('https://intranet.example/learn');
  expect((await reminderTo(hosted.email)).link).toBe(
    'https://training.example/courses/cybershield-basics',
  );
  const { token } = await reminderTo(invited.email);
  expect((await server.visitor().post('/auth/inspect-invitation', { token })).status).toBe(200);
});

it('asks for an address while mail would have no link, and puts it in reset notices too', async () => {
  const { org, hire, admin, at } = await startProgramme(server);
  const withoutLink = async () =>
    (await admin('GET', '/organisation/reminder-links')).body.withoutLink;
  const ada = await hire();
  await Promise.all([hire({ email: null }), org.account(), admin('POST', '/members', newcomer())]);
  await ada.passCourse(BASICS);
  at('2062-02-10T10:00Z');
  const notice = async (subject: string) =>
    (await ada.newMail()).find((mail) => mail.subject.includes(subject))!;
  expect((await notice('due again')).text).toContain('where you took it last time');
  const before = [await withoutLink()];
  await admin('PATCH', '/organisation/programme', { place: 'hosted' });
  before.push(await withoutLink());

  const placeUrl = 'https://intranet.example/learn';
  await admin('PATCH', '/organisation/programme', { placeUrl });
  at('2062-03-20T10:00Z');
  const { link, text } = await notice('Time to retake');
  expect(link).toBe(placeUrl);
  expect(text).not.toContain('where you took it last time');
  expect([...before, await withoutLink()]).toEqual([1, 1, 0]);
});

it("gives a manager their own team's digest once a week, never on the day of another message", async () => {
  const { hire, assign, admin, at } = await startProgramme(server);
  const [boss, idle] = [await hire({ role: 'manager' }), await hire({ role: 'manager' })];
  const [, bea] = [
    await hire({ managerId: boss.id }),
    await hire({ name: 'Bea Lomax', managerId: boss.id }),
  ];
  await hire({ name: 'Cal Other' });
  await assign({ dueOn: '2061-03-10' });
  await Promise.all([bea, idle].map((each) => each.inModule('introduction').pass()));
  expect(await subjects(boss)).toEqual(['You have security training to do by 10 March 2061']);
  await boss.inModule('introduction').pass();
  expect(await subjects(boss)).toEqual([]);

  at('2061-03-11T10:00Z');
  const [digest] = await boss.newMail();
  expect(digest!.subject).toBe("Your team's security training: 1 overdue");
  expect(digest!.text).toMatch(/completed 1 of 2 assignments[^]+Ada Reid\n.*was due on 10 March/);
  expect(digest!.text).not.toMatch(/Bea|Cal/);
  at('2061-03-14T10:00Z');
  expect([(await boss.newMail()).length, await idle.newMail()]).toEqual([1, []]);
  at('2061-03-15T10:00Z');
  expect(await boss.newMail()).toEqual([]);
  await admin('PATCH', '/organisation/programme', { sendsDigests: false, refresherPace: 'off' });
  at('2061-03-21T10:00Z');
  expect(await boss.newMail()).toEqual([]);
});

it('reminds on request even when turned off, within the same limits', async () => {
  const { hire, assign, admin, at } = await startProgramme(server);
  await admin('PATCH', '/organisation/programme', { sendsReminders: false });
  const [ada, bea] = [await hire({ department: 'IT' }), await hire()];
  await hire({ department: 'IT', email: null });
  await assign();
  expect(await ada.newMail()).toEqual([]);
  const remind = async () => (await admin('POST', '/team/reminders', { department: 'IT' })).body;
  expect(await remind()).toEqual({
    reminded: 1,
    alreadyToday: 0,
    noEmail: 1,
    away: 0,
    waitsUntil: null,
  });
  expect([(await ada.newMail()).length, await bea.newMail()]).toEqual([1, []]);
  expect(await remind()).toMatchObject({ reminded: 0, alreadyToday: 2 });

  at('2061-03-08T20:00Z');
  expect(await remind()).toMatchObject({ reminded: 1, waitsUntil: '2061-03-09T09:00:00.000Z' });
  expect(await ada.newMail()).toEqual([]);
  at('2061-03-09T09:00Z');
  expect(await ada.newMail()).toHaveLength(1);
});

it('tells of a new cycle once, with its date, and says nothing during a lapse', async () => {
  const { org, hire, assign, at } = await startProgramme(server);
  const ada = await hire();
  await assign();
  await ada.inModule('introduction').pass();
  at('2062-03-08T10:00Z');
  expect(await subjects(ada)).toEqual(['You have security training to do by 7 April 2062']);
  await changeSubscription(server.deps, OPERATOR, org.id, { endsAt: 1 });
  at('2062-04-10T10:00Z');
  expect(await subjects(ada)).toEqual([]);
});

it('previews each kind', async () => {
  const { admin } = await startProgramme(server);
  const previews = [];
  for (const kind of ['assigned', 'due-soon', 'overdue', 'digest', 'list']) {
    previews.push((await admin('GET', `/organisation/reminder-preview?kind=${kind}`)).body.subject);
  }
  expect(previews.join('\n')).toMatch(
    /to do by 6 April.*\n.*due on 14 March.*\n.*is overdue\n.*2 overdue\nPlease remind 2 people/,
  );
});
