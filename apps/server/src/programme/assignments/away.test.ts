import { describe, expect, it } from 'vitest';
import { BASICS } from '../../../test/support/api';
import { due, startCampaign } from '../../../test/support/campaign';
import { startProgramme } from '../../../test/support/programme';
import { sharedServer } from '../../../test/support/shared-server';
import { repairRequirements } from './repair';

const server = await sharedServer();

describe('someone away', () => {
  it('is counted apart from the first day to the last, and then has their days, with no job', async () => {
    const { hire, on, totals, listed, trend, evidence } = await startCampaign(server);
    const ada = await hire();
    await ada.away('2061-03-20', '2061-04-30');
    expect(await ada.due()).toMatchObject(due('05-15'));
    on('03-19', '23:59');
    expect(await totals()).toMatchObject({ assigned: 1, notStarted: 1, away: 0 });
    // Midnight is an hour earlier by then.
    on('04-30', '22:59');
    expect(await totals()).toMatchObject({ assigned: 0, overdue: 0, notStarted: 0, away: 1 });
    expect(await listed('?status=away')).toMatchObject([{ status: 'away', dueOn: '2061-05-15' }]);
    expect((await trend()).at(-1)).toMatchObject({ assigned: 0, overdue: 0 });
    on('04-30', '23:01');
    expect(await totals()).toMatchObject({ assigned: 1, notStarted: 1, away: 0 });
    on('05-16');
    expect(await ada.due()).toMatchObject(due('05-15', true));
    expect(await evidence('2061-03-01', '2061-04-15')).toEqual(['Ada Reid: 2061-05-15, Away']);
  });

  it.each([
    ['ended early', null, '04-24'],
    ['shortened', ['2061-03-20', '2061-04-12'], '04-27'],
    ['lengthened', ['2061-03-20', '2061-06-30'], '07-15'],
    ['ended on a day that is past', ['2061-03-20', '2061-04-01'], '04-24'],
    ['followed by another, in which the new date falls', ['2061-04-20', '2061-04-25'], '05-10'],
  ] as const)('has their days from their return when the span is %s', async (_, dates, dueOn) => {
    const { hire, on } = await startCampaign(server);
    const people = [await hire(), await hire()] as const;
    await people[0].away('2061-03-20', '2061-04-30');
    await people[1].away('2061-03-20');
    on('04-10');
    for (const each of people) {
      await (dates ? each.away(dates[0], dates[1]) : each.back());
      expect(await each.due()).toMatchObject(due(dueOn));
    }
  });

  it('keeps a date that did not fall while they were away', async () => {
    const { hire, on } = await startCampaign(server);
    const [early, cancelled] = [await hire(), await hire()];
    await early.away('2061-03-07');
    await cancelled.away('2061-03-25', '2061-04-30');
    on('03-20');
    for (const each of [early, cancelled]) {
      await each.back();
      expect(await each.due()).toMatchObject(due('03-31'));
    }
  });

  it('comes back overdue if they were, and a backdated span changes no earlier figure', async () => {
    const { hire, on, totals, trend, evidence } = await startCampaign(server);
    const ada = await hire();
    on('04-12');
    const past = async () => [
      (await trend()).slice(0, -1),
      await evidence('2061-03-01', '2061-04-11'),
    ];
    const before = await past();
    await ada.away('2061-03-10', '2061-04-20');
    expect(await past()).toEqual(before);
    expect(await ada.due()).toMatchObject([{ isOverdue: false, isAway: true }]);
    expect(await totals()).toMatchObject({ overdue: 0, away: 1 });
    on('04-26');
    expect(await ada.due()).toMatchObject(due('03-31', true));
    expect((await trend()).slice(-4)).toMatchObject([1, 0, 0, 1].map((overdue) => ({ overdue })));
  });

  it('can learn, and is on time, with no day set for their return', async () => {
    const { hire, on, listed, evidence } = await startCampaign(server);
    const ada = await hire();
    await ada.away('2061-03-07');
    on('06-01');
    expect(await ada.due()).toMatchObject(due('06-15'));
    expect(await listed()).toMatchObject([{ status: 'away', dueOn: null }]);
    await ada.inModule('introduction').pass();
    await ada.back();
    expect(await evidence('2061-03-01', '2061-06-01')).toEqual([
      'Ada Reid: After their return, Completed on time',
    ]);
  });

  it('has their days for what is assigned or reset meanwhile, and follows a new date', async () => {
    const { hire, assign, redate, host, on } = await startCampaign(server);
    const [reset, idle, outsider] = [await hire(), await hire(), await hire({ department: 'IT' })];
    await reset.inModule('introduction').pass();
    for (const each of [reset, idle, outsider]) await each.away('2061-03-07', '2061-05-31');
    on('04-10');
    await host.members.reset(reset.id);
    await assign({ audience: 'people', memberIds: [outsider.id], days: 7 });
    expect(await reset.due()).toMatchObject(due('06-15'));
    expect(await outsider.due()).toMatchObject(due('06-08'));
    await redate({ days: 20 });
    expect(await idle.due()).toMatchObject(due('06-21'));
    await redate({ dueOn: '2061-09-30' });
    expect(await idle.due()).toMatchObject(due('09-30'));
  });

  it('keeps the new date through a move, leaving and a merge', async () => {
    const { hire, assign, host, admin, on, evidence } = await startCampaign(server);
    await assign({ audience: 'department', department: 'IT', days: 90 });
    const [old, kept] = [await hire(), await hire({ name: 'Kept' })];
    await old.away('2061-03-20');
    on('04-10');
    await admin('POST', `/members/${kept.id}/merge`, { duplicateId: old.id });
    expect(await kept.due()).toMatchObject([{ isOverdue: false, isAway: true }]);
    await host.members.deactivate(kept.id);
    await kept.back();
    await admin('POST', '/member-actions', { action: 'reactivate', memberIds: [kept.id] });
    await host.members.change(kept.id, { department: 'IT' });
    await repairRequirements(server.deps);
    expect(await evidence('2061-03-01', '2061-04-10')).toEqual(['Kept: 2061-04-24, Not yet due']);
  });

  it('is left out of Overview and reminders, and hears of their new date once they are back', async () => {
    const { hire, admin, on } = await startCampaign(server);
    const ada = await hire();
    await ada.newMail();
    await ada.away('2061-03-21', '2061-04-10');
    on('04-04');
    expect((await admin('GET', '/organisation')).body.figures).toMatchObject({
      people: 2,
      away: 1,
      notStarted: 1,
    });
    expect(await ada.newMail()).toEqual([]);
    on('04-11');
    expect(await ada.newMail()).toMatchObject([
      { subject: 'Your security training is due on 25 April 2061' },
    ]);
    on('04-12');
    expect(await ada.newMail()).toEqual([]);
  });

  it('is counted apart, as is someone yet to start, so each figure matches its list', async () => {
    const { hire, admin, signIn } = await startProgramme(server);
    await hire({ name: 'Here' });
    await hire({ name: 'Later', startsOn: '2061-03-08' });
    await (await hire({ name: 'Gone' })).away('2061-03-07');
    await (await hire({ name: 'Both', startsOn: '2061-03-08' })).away('2061-03-07');
    const { figures } = (await admin('GET', '/organisation')).body;
    expect(figures).toMatchObject({ people: 5, notStarted: 2, away: 2, yetToStart: 1 });
    const listed = async (presence: string) =>
      (await admin('GET', `/members?progress=not-started&presence=${presence}`)).body.total;
    expect(await Promise.all(['at-work', 'away', 'yet-to-start'].map(listed))).toEqual([2, 2, 1]);
    expect((await admin('GET', '/members?progress=not-started')).body.total).toBe(5);
    const headers = { Cookie: (await signIn()).cookie() };
    const reply = await fetch(`${server.url}/api/v1/reports/csv?report=progress`, { headers });
    const [headings, ...rows] = (await reply.text()).split('\r\n');
    expect(headings).toMatch(/,Away$/);
    const marked = rows.filter((row) => row.endsWith(',Yes')).map((row) => row.split(',')[0]);
    expect(marked.sort()).toEqual(['Both', 'Gone']);
  });

  it('is not told to retake a course that they retook while away', async () => {
    const { hire, admin, at, runJobs } = await startProgramme(server);
    await admin('PUT', '/organisation/auto-reset', { interval: '3months' });
    await admin('PATCH', '/organisation/programme', { refresherPace: 'off' });
    const [keen, other] = [await hire(), await hire()];
    for (const each of [keen, other]) {
      await each.passCourse(BASICS);
      await each.away('2061-05-01', '2061-06-20');
    }
    for (const day of ['05-10', '06-10']) {
      at(`2061-${day}T12:00Z`);
      await runJobs();
    }
    await keen.passCourse(BASICS, 2);
    at('2061-06-21T12:00Z');
    expect(await keen.newMail()).toEqual([]);
    expect(await other.newMail()).toMatchObject([{ subject: 'Time to retake CyberShield Basics' }]);
  });

  it('is sent the notice of a reset on their return, unless it is no longer true', async () => {
    const { hire, admin, at } = await startProgramme(server);
    await admin('PUT', '/organisation/auto-reset', { interval: '3months' });
    await admin('PATCH', '/organisation/programme', { refresherPace: 'off' });
    const [brief, long] = [await hire(), await hire()];
    for (const each of [brief, long]) await each.passCourse(BASICS);
    await brief.away('2061-05-01', '2061-05-20');
    await long.away('2061-05-01');
    const subjects = async (day: string) => {
      at(`2061-${day}T12:00Z`);
      const mail = [await brief.newMail(), await long.newMail()];
      return mail.map((each) =>
        each.map(({ subject }) => subject.replace(/ ?CyberShield Basics ?/, '')),
      );
    };
    expect(await subjects('05-10')).toEqual([[], []]);
    expect(await subjects('05-21')).toEqual([['is due again on 7 June 2061'], []]);
    expect(await subjects('06-08')).toEqual([['Time to retake'], []]);
    await long.back();
    expect(await subjects('06-09')).toEqual([[], ['Time to retake']]);
  });
});
