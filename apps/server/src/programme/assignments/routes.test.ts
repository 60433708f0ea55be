import { eq } from 'drizzle-orm';
import { expect, it } from 'vitest';
import { BASICS, COURSES } from '../../../test/support/api';
import { startProgramme } from '../../../test/support/programme';
import { sharedServer } from '../../../test/support/shared-server';
import { repairRequirements } from './repair';
import { requirements } from './tables';

const server = await sharedServer();
const ALL = '/organisation/assignments';
const dates = async (person: { due(): Promise<{ dueOn: string }[]> }) =>
  (await person.due()).map(({ dueOn }) => dueOn);
const historyOf = async (memberId: string) =>
  (
    await server.deps.database.orm
      .select()
      .from(requirements)
      .where(eq(requirements.memberId, memberId))
      .orderBy(requirements.id)
  ).map(
    ({ closedBecause, completedAt }) =>
      `${closedBecause ?? 'open'}, ${completedAt ? 'done' : 'not done'}`,
  );

it('asks nothing until training is assigned, and counts work already done', async () => {
  const { hire, assign, admin } = await startProgramme(server);
  const [ada, bea] = [await hire(), await hire()];
  await bea.inModule('introduction').pass();
  expect(await ada.due()).toEqual([]);

  await assign({ dueOn: '2061-03-31' });
  expect(await ada.due()).toEqual([
    { courseId: BASICS, moduleIds: ['introduction'], dueOn: '2061-03-31', isOverdue: false },
  ]);
  expect(await bea.due()).toEqual([]);
  await ada.inModule('introduction').finishLesson();
  expect((await admin('GET', ALL)).body.assignments).toMatchObject([
    { counts: { assigned: 3, onTime: 1, inProgress: 1, notStarted: 1 } },
  ]);
});

it('gives joiners and movers their own days, lets those who move away go, and gives a returner their date', async () => {
  const { hire, assign, host, admin, at } = await startProgramme(server);
  await assign({ audience: 'department', department: 'Finance', dueOn: '2061-03-31', days: 14 });
  const mover = await hire({ department: 'Sales' });
  expect(await dates(mover)).toEqual([]);

  at('2061-03-10T10:00Z');
  const early = await hire({ department: 'finance' });
  at('2061-03-29T23:30Z');
  await host.members.change(mover.id, { department: 'Finance' });
  expect([await dates(early), await dates(mover)]).toEqual([['2061-03-24'], ['2061-04-13']]);

  await host.members.change(mover.id, { department: null });
  await host.members.deactivate(early.id);
  at('2061-05-02T10:00Z');
  await admin('POST', '/member-actions', { action: 'reactivate', memberIds: [early.id] });
  expect([await dates(mover), await dates(early)]).toEqual([[], ['2061-03-24']]);
  expect([await historyOf(mover.id), await historyOf(early.id)]).toEqual([
    ['unassigned, not done'],
    ['left, not done', 'open, not done'],
  ]);
});

it.each([
  ['2061-03-27', '2061-03-27T22:59Z', '2061-03-27T23:00Z'],
  ['2061-10-30', '2061-10-30T23:59Z', '2061-10-31T00:00Z'],
])('keeps the whole of %s, when the clocks change', async (dueOn, lastMinute, nextDay) => {
  const { hire, assign, at } = await startProgramme(server);
  const ada = await hire();
  await assign({ dueOn });
  at(lastMinute);
  expect(await ada.due()).toMatchObject([{ isOverdue: false }]);
  at(nextDay);
  expect(await ada.due()).toMatchObject([{ isOverdue: true }]);
});

it('follows a change of date or of time zone', async () => {
  const { hire, assign, admin, at } = await startProgramme(server);
  const ada = await hire();
  const [id] = (await assign({ dueOn: '2061-03-08' })).body.ids;
  at('2061-03-09T02:00Z');
  expect(await ada.due()).toMatchObject([{ isOverdue: true }]);
  await admin('PATCH', '/organisation/programme', { timeZone: 'america/new_york' });
  expect(await ada.due()).toMatchObject([{ dueOn: '2061-03-08', isOverdue: false }]);
  await admin('PATCH', `${ALL}/${id}`, { dueOn: null, days: 10 });
  expect(await dates(ada)).toEqual(['2061-03-17']);
});

it('sets a new date for each new cycle, of a whole course or of the part assigned', async () => {
  const { hire, assign, at, runJobs } = await startProgramme(server);
  const [whole, part] = [await hire(), await hire()];
  await assign({
    audience: 'people',
    memberIds: [whole.id],
    training: [{ courseId: BASICS }],
    dueOn: '2061-03-31',
  });
  await assign({ audience: 'people', memberIds: [part.id], days: 7 });
  await whole.passCourse(BASICS, 1, 1);
  expect(await dates(whole)).toEqual(['2061-03-31']);
  await whole.inModule(COURSES[0]!.modules.at(-1)!.id).pass();
  await part.inModule('introduction').pass();
  expect([await dates(whole), await dates(part)]).toEqual([[], []]);

  at('2062-03-08T10:00Z');
  await runJobs();
  expect([await dates(whole), await dates(part)]).toEqual([['2062-04-07'], ['2062-03-15']]);
  expect(await historyOf(whole.id)).toEqual(['reset, done', 'open, not done']);
});

it('changes whom it names, follows a merge, and keeps its record when withdrawn', async () => {
  const { hire, assign, admin } = await startProgramme(server);
  const [ada, bea, twin] = [await hire(), await hire(), await hire()];
  const [id] = (await assign({ audience: 'people', memberIds: [ada.id] })).body.ids;
  await admin('PATCH', `${ALL}/${id}`, { memberIds: [twin.id] });
  await bea.inModule('introduction').pass();
  await admin('POST', `/members/${bea.id}/merge`, { duplicateId: twin.id });
  expect((await admin('GET', ALL)).body.assignments).toMatchObject([
    { people: [{ id: bea.id }], counts: { assigned: 1, onTime: 1 } },
  ]);

  await admin('DELETE', `${ALL}/${id}`);
  expect((await admin('GET', ALL)).body.assignments).toEqual([]);
  expect([await historyOf(ada.id), await historyOf(bea.id)]).toEqual([
    ['unassigned, not done'],
    ['withdrawn, done'],
  ]);
});

it('finishes giving out an assignment that a crash cut short', async () => {
  const { hire, assign } = await startProgramme(server);
  const ada = await hire();
  await assign();
  const { orm, write } = server.deps.database;
  await write([orm.delete(requirements).where(eq(requirements.memberId, ada.id))]);
  await Promise.all([repairRequirements(server.deps), repairRequirements(server.deps)]);
  expect(await dates(ada)).toEqual(['2061-04-06']);
});

it('refuses what cannot be meant, and changes nothing', async () => {
  const { assign, admin } = await startProgramme(server);
  await assign();
  const refusals: [object, RegExp][] = [
    [{}, /already have that training/],
    [{ dueOn: '2061-03-06' }, /dueOn: Choose today/],
    [{ dueOn: '2061-02-30' }, /dueOn: Enter a date/],
    [{ days: 0 }, /days: Enter a number/],
    [{ audience: 'department', department: ' ' }, /Choose a department/],
    [{ audience: 'people' }, /at least one person/],
    [{ training: [{ courseId: BASICS }, { courseId: 'knitting' }] }, /no course "knitting"/],
    [{ training: [{ courseId: BASICS, moduleIds: ['purling'] }] }, /no module "purling"/],
  ];
  for (const [details, message] of refusals)
    expect((await assign(details)).body.error.message).toMatch(message);
  expect((await admin('GET', ALL)).body.assignments).toHaveLength(1);
  for (const edits of [
    { timeZone: 'Narnia' },
    { place: 'lms' },
    { placeUrl: 'javascript:alert(1)' },
  ]) {
    expect((await admin('PATCH', '/organisation/programme', edits)).status).toBe(400);
  }
});
