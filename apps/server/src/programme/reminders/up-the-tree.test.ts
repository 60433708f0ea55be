import { expect, it } from 'vitest';
import { startProgramme } from '../../../test/support/programme';
import { sharedServer } from '../../../test/support/shared-server';

const server = await sharedServer();

/** Dee directs Hal, who heads Mo, who manages Eve and Cal. Cal has no address, and only they two train. */
async function startLine() {
  const programme = await startProgramme(server);
  const { org, hire, assign, runJobs } = programme;
  const dee = await hire({ name: 'Dee Top', role: 'manager' });
  const hal = await hire({ name: 'Hal Head', role: 'manager', managerId: dee.id });
  const mo = await hire({ name: 'Mo Lead', role: 'manager', managerId: hal.id });
  const eve = await hire({ name: 'Eve Desk', managerId: mo.id });
  const cal = await hire({ name: 'Cal Carer', managerId: mo.id, email: null });
  const train = (...people: { id: string }[]) =>
    assign({ dueOn: '2061-03-14', audience: 'people', memberIds: people.map(({ id }) => id) });
  async function sendAway(...people: (typeof dee)[]) {
    for (const person of people) await person.away('2061-03-07');
  }
  const admin = await org.account({ role: 'admin' });
  const adminMail = async () => (await runJobs(), server.mailTo(admin.email));
  return {
    ...programme,
    dee,
    hal,
    mo,
    eve,
    cal,
    train,
    sendAway,
    adminMail,
    adminId: admin.member.id,
  };
}

it("raises someone with their manager's manager after 14 days, and no higher", async () => {
  const { dee, hal, mo, eve, train, at, admin } = await startLine();
  await train(eve);
  at('2061-03-25T10:00Z');
  expect([(await mo.newMail()).length, await hal.newMail()]).toEqual([1, []]);
  at('2061-03-28T10:00Z');
  const [digest] = await hal.newMail();
  expect(digest!.subject).toBe("Your team's security training: 1 overdue");
  expect(digest!.text).toMatch(
    /Eve Desk\n.*Raised with you.*14 March 2061\. Their manager is Mo Lead/,
  );
  expect(await dee.newMail()).toEqual([]);

  for (const [escalationDays, day] of [
    [30, '04'],
    [null, '25'],
  ] as const) {
    await admin('PATCH', '/organisation/programme', { escalationDays });
    at(`2061-04-${day}T10:00Z`);
    expect(await hal.newMail()).toEqual([]);
  }
  expect((await admin('PATCH', '/organisation/programme', { escalationDays: 0 })).status).toBe(400);
});

it('raises with an admin who manages managers', async () => {
  const { mo, eve, train, at, admin, adminId, adminMail } = await startLine();
  await admin('PATCH', `/members/${mo.id}`, { managerId: adminId });
  await train(eve);
  at('2061-03-28T10:00Z');
  expect(await adminMail()).toMatchObject([
    { text: expect.stringMatching(/Eve Desk\n.*Raised with you/) },
  ]);
});

it("passes an away manager's digest up, at last to the admins, and never lists anyone away", async () => {
  const { dee, hal, mo, eve, hire, train, sendAway, at, admin, adminMail } = await startLine();
  const onLeave = await hire({ name: 'Liv Leave', managerId: mo.id });
  const starter = await hire({ name: 'Sol Starter', managerId: mo.id, startsOn: '2061-06-01' });
  await train(eve, onLeave, starter);
  await sendAway(mo, onLeave);
  at('2061-03-15T10:00Z');
  const [digest] = await hal.newMail();
  expect(digest!.subject).toContain('1 overdue');
  expect(digest!.text).toMatch(/the people of Mo Lead[^]+Eve Desk/);
  expect(digest!.text).not.toMatch(/Liv|Sol/);
  expect((await admin('POST', '/team/reminders', { memberIds: [onLeave.id] })).body).toMatchObject({
    reminded: 0,
  });
  for (const each of [mo, onLeave, starter, dee]) expect(await each.newMail()).toEqual([]);
  expect(await adminMail()).toEqual([]);

  await sendAway(hal, dee);
  expect(await adminMail()).toMatchObject([{ text: expect.stringContaining('Eve Desk') }]);
});

it('sends the reminders of someone with no address to their manager, on the same days', async () => {
  const { hal, mo, cal, train, at, admin } = await startLine();
  await admin('PATCH', '/organisation/programme', { sendsDigests: false });
  await train(cal, mo);
  const list = (await mo.newMail()).find(({ subject }) =>
    subject.startsWith('Please remind 1 person'),
  );
  expect(list!.text).toMatch(/Cal Carer\n.*due on 14 March 2061\. 0 of 1 module done/);
  expect(list!.link).toBe('https://training.example/dashboard/manager?tab=reminder-list');
  await mo.inModule('introduction').pass();
  const days = [];
  for (const day of ['07', '08', '11', '14', '15', '16']) {
    at(`2061-03-${day}T11:00Z`);
    if ((await mo.newMail()).length > 0) days.push(day);
  }
  expect(days).toEqual(['14', '15']);
  await cal.inModule('introduction').pass();
  at('2061-03-22T11:00Z');
  expect(
    [...(await mo.newMail()), ...(await hal.newMail())].map(({ subject }) => subject),
  ).not.toContainEqual(expect.stringContaining('Please remind'));
});

it('sends them to the nearest manager with an address who is at work, or else to every admin', async () => {
  const { dee, hal, hire, train, sendAway, admin, adminMail } = await startLine();
  await admin('PATCH', '/organisation/programme', { sendsDigests: false });
  const foreman = await hire({ role: 'manager', email: null, managerId: hal.id });
  const joiner = await hire({ name: 'Jo Joiner', email: null, managerId: foreman.id });
  const loner = await hire({ name: 'Lee Loner', email: null });
  await sendAway(hal);
  await train(joiner, loner);
  const namesIn = (mail: { text: string }[]) =>
    mail.map(({ text }) => text.match(/Jo Joiner|Lee Loner/g));
  expect(namesIn(await dee.newMail())).toEqual([['Jo Joiner']]);
  expect(namesIn(await adminMail())).toEqual([['Lee Loner']]);
  const listed = async (query: string) =>
    (await admin('GET', `/team/reminder-list${query}`)).body.rows;
  expect(await listed('')).toMatchObject([{ name: 'Lee Loner', tasks: [{ dueOn: '2061-03-14' }] }]);
  expect(await listed('?whom=everyone')).toHaveLength(2);
});

it('passes a reminder on at Remind now, even where forwarding is off', async () => {
  const { mo, cal, train, admin } = await startLine();
  await admin('PATCH', '/organisation/programme', {
    sendsDigests: false,
    forwardsReminders: false,
  });
  await train(cal);
  expect(await mo.newMail()).toEqual([]);
  const remind = async () => (await admin('POST', '/team/reminders', {})).body;
  expect(await remind()).toMatchObject({ noEmail: 1, alreadyToday: 0 });
  expect(await mo.newMail()).toHaveLength(1);
  expect(await remind()).toMatchObject({ noEmail: 0, alreadyToday: 1 });
  expect(await mo.newMail()).toEqual([]);
});

it('passes on a list that was waiting for a manager who has since gone away', async () => {
  const { hal, mo, cal, hire, train, at, admin } = await startLine();
  await admin('PATCH', '/organisation/programme', { sendsDigests: false });
  await train(cal);
  expect(await mo.newMail()).toHaveLength(1);
  await train(await hire({ name: 'Jo Joiner', email: null, managerId: mo.id }));
  await mo.away('2061-03-08', '2061-03-08');
  expect([await mo.newMail(), await hal.newMail()]).toEqual([[], []]);
  at('2061-03-08T10:00Z');
  expect(await hal.newMail()).toMatchObject([{ text: expect.stringContaining('Jo Joiner') }]);
  at('2061-03-09T10:00Z');
  expect([await mo.newMail(), await hal.newMail()]).toEqual([[], []]);
});
