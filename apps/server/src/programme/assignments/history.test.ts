import { addDays } from '@cybershield/core';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { BASICS } from '../../../test/support/api';
import { startProgramme } from '../../../test/support/programme';
import { sharedServer } from '../../../test/support/shared-server';
import { daysBetween } from '../../people/calendar/calendar';
import { repairRequirements } from './repair';

const server = await sharedServer();
const YEAR = ['2061-01-01', '2062-12-31'] as const;

/** Finance and Sales are each assigned the first module, by 31 March and 30 April. */
async function twoDepartments() {
  const programme = await startProgramme(server);
  const { assign, admin, host } = programme;
  const inDepartment = (department: string, dueOn: string, more = {}) =>
    assign({ audience: 'department', department, dueOn, ...more });
  const [financeId] = (await inDepartment('Finance', '2061-03-31')).body.ids;
  const [salesId] = (await inDepartment('Sales', '2061-04-30')).body.ids;
  const act = (action: string, ...people: { id: string }[]) =>
    admin('POST', '/member-actions', { action, memberIds: people.map(({ id }) => id) });
  return {
    ...{ ...programme, inDepartment, act },
    hireIn: (department: string, name: string) => programme.hire({ department, name }),
    move: ({ id }: { id: string }, department: string | null) =>
      host.members.change(id, { department }),
    redate: (timing: object, id = financeId) =>
      admin('PATCH', `/organisation/assignments/${id}`, timing),
    ...{ financeId, salesId },
    async merge(kept: { id: string }, duplicate: { id: string }) {
      const reply = await admin('POST', `/members/${kept.id}/merge`, { duplicateId: duplicate.id });
      expect(reply.status).toBe(200);
    },
  };
}
type Programme = Awaited<ReturnType<typeof twoDepartments>>;
type Person = Awaited<ReturnType<Programme['hire']>>;

const OVERDUE = [{ dueOn: '2061-03-31', isOverdue: true }];

const DETOURS: Record<string, (programme: Programme, person: Person) => Promise<unknown>> = {
  'leaving and returning': ({ act }, person) =>
    act('deactivate', person).then(() => act('reactivate', person)),
  'a move': ({ move }, person) => move(person, 'Sales'),
  'a move there and back': ({ move }, person) =>
    move(person, 'Sales').then(() => move(person, 'Finance')),
  'a move by way of no department': ({ move }, person) =>
    move(person, null).then(() => move(person, 'Sales')),
  'a merge with a newer record': async ({ hireIn, merge }, person) =>
    merge(person, await hireIn('Finance', 'Twin')),
};

it.each(Object.keys(DETOURS))('keeps dates and results through %s, counted once', async (name) => {
  const programme = await twoDepartments();
  const { hireIn, at, evidence, admin } = programme;
  const [idle, late] = [await hireIn('Finance', 'Idle'), await hireIn('Finance', 'Late')];
  at('2061-04-05T10:00Z');
  await late.inModule('introduction').pass();
  at('2061-06-01T10:00Z');
  for (const person of [idle, late]) await DETOURS[name]!(programme, person);

  expect(await idle.due()).toMatchObject(OVERDUE);
  const rows = ['Idle: 2061-03-31, Overdue', 'Late: 2061-03-31, Completed late'];
  expect(await evidence(...YEAR)).toEqual(rows);
  expect(await evidence('2061-04-01', '2061-04-30')).toEqual(rows);
  const { points } = (await admin('GET', '/reports/trend')).body;
  expect(points.at(-1)).toMatchObject({ assigned: 2, completed: 1, overdue: 1 });
});

it('gives a mover a new date only for what is new to them', async () => {
  const { hireIn, inDepartment, move, at } = await twoDepartments();
  await inDepartment('IT', '2061-03-31', { training: [{ courseId: BASICS }] });
  const [idle, done] = [await hireIn('Finance', 'Idle'), await hireIn('Finance', 'Done')];
  const [absent, later] = [await hireIn('Finance', 'Absent'), await hireIn('Finance', 'Later')];
  await done.inModule('introduction').pass();
  await move(absent, null);
  at('2061-06-01T10:00Z');
  await move(later, 'Legal');
  at('2061-06-02T10:00Z');
  await inDepartment('Legal', '2061-07-02');
  for (const person of [idle, done, absent]) await move(person, 'IT');
  expect(await idle.due()).toMatchObject(OVERDUE);
  for (const person of [done, absent, later])
    expect(await person.due()).toMatchObject([{ dueOn: '2061-07-02' }]);
});

it('keeps a date through a move into one group and, later, out of another', async () => {
  const { hire, assign, host, at } = await startProgramme(server);
  const person = await hire();
  const [from, to] = [
    await host.groups.create({ name: 'Days' }),
    await host.groups.create({ name: 'Nights' }),
  ];
  await host.groups.setMembers(from.id, [person.id]);
  await assign({ audience: 'group', groupId: from.id, dueOn: '2061-03-31' });
  await assign({ audience: 'group', groupId: to.id });
  at('2061-06-01T10:00Z');
  await host.groups.setMembers(to.id, [person.id]);
  await host.groups.setMembers(from.id, []);
  expect(await person.due()).toMatchObject(OVERDUE);
});

it('leaves someone overdue through a reset, and gives anyone else their days', async () => {
  const { hireIn, act, at } = await twoDepartments();
  const [idle, done] = [await hireIn('Finance', 'Idle'), await hireIn('Finance', 'Done')];
  const away = await hireIn('Finance', 'Away');
  await idle.inModule('introduction').finishLesson();
  for (const person of [done, away]) await person.inModule('introduction').pass();
  await act('deactivate', away);
  at('2061-06-01T10:00Z');
  await act('reset-progress', idle, done, away);
  await act('reactivate', away);
  expect(await idle.due()).toMatchObject(OVERDUE);
  for (const person of [done, away])
    expect(await person.due()).toMatchObject([{ dueOn: '2061-07-01' }]);
});

it('counts a new date or time zone from when it is entered', async () => {
  const { hireIn, redate, act, at, admin, evidence } = await twoDepartments();
  const [idle, late] = [await hireIn('Finance', 'Idle'), await hireIn('Finance', 'Late')];
  const [prompt, away] = [await hireIn('Finance', 'Prompt'), await hireIn('Finance', 'Away')];
  at('2061-03-31T22:00Z');
  await prompt.inModule('introduction').pass();
  at('2061-04-05T10:00Z');
  await late.inModule('introduction').pass();
  await act('deactivate', away);
  const past = await evidence('2061-03-01', '2061-04-04');

  at('2061-04-10T10:00Z');
  await redate({ dueOn: '2061-05-31' });
  await act('reactivate', away);
  await admin('PATCH', '/organisation/programme', { timeZone: 'Asia/Tokyo' });
  expect(await evidence('2061-03-01', '2061-04-04')).toEqual(past);
  expect(await evidence(...YEAR)).toEqual([
    'Away: 2061-05-31, Not yet due',
    'Idle: 2061-05-31, Not yet due',
    'Late: 2061-03-31, Completed late',
    'Prompt: 2061-03-31, Completed on time',
  ]);
  at('2061-05-31T15:00Z');
  expect(await idle.due()).toMatchObject([{ isOverdue: true }]);
});

it('leaves returners, movers and merged people overdue when only the days are changed', async () => {
  const { hireIn, redate, salesId, act, move, merge, at, evidence } = await twoDepartments();
  const [leaver, mover] = [await hireIn('Finance', 'Leaver'), await hireIn('Finance', 'Mover')];
  const [old, kept] = [await hireIn('Finance', 'Old'), await hireIn('Sales', 'Kept')];
  at('2061-04-10T10:00Z');
  await act('deactivate', leaver);
  await move(mover, 'Sales');
  await redate({ days: 14 });
  await redate({ days: 14 }, salesId);
  await act('reactivate', leaver);
  await merge(kept, old);
  await repairRequirements(server.deps);
  expect(await evidence(...YEAR)).toEqual(
    ['Kept', 'Leaver', 'Mover'].map((name) => `${name}: 2061-03-31, Overdue`),
  );
});

it.each<[string, (programme: Programme, kept: Person, twin: Person) => Promise<unknown>]>([
  [
    'the assignment is withdrawn',
    ({ admin, financeId }) => admin('DELETE', `/organisation/assignments/${financeId}`),
  ],
  ['both have left', ({ act }, kept, twin) => act('deactivate', twin, kept)],
  ['one has moved', ({ move }, kept) => move(kept, 'Sales')],
])("keeps a duplicate's completion in a merge after %s", async (_, change) => {
  const programme = await twoDepartments();
  const { hireIn, merge, at, evidence } = programme;
  const [kept, twin] = [await hireIn('Finance', 'Kept'), await hireIn('Finance', 'Twin')];
  await twin.inModule('introduction').pass();
  at('2061-06-01T10:00Z');
  await change(programme, kept, twin);
  await merge(kept, twin);
  for (const to of ['2061-04-30', '2061-12-31'])
    expect(await evidence('2061-01-01', to)).toEqual(['Kept: 2061-03-31, Completed on time']);
});

it('leaves someone overdue who is merged with the record of a post that they have yet to start', async () => {
  const { hire, hireIn, merge, at } = await twoDepartments();
  const kept = await hireIn('Finance', 'Kept');
  at('2061-06-01T10:00Z');
  await merge(kept, await hire({ department: 'Finance', startsOn: '2061-07-01' }));
  expect(await kept.due()).toMatchObject(OVERDUE);
});

describe('a merge into a newer record', () => {
  it('keeps what was overdue in a department, where the newer record is asked by name', async () => {
    const { hireIn, assign, merge, at } = await twoDepartments();
    const old = await hireIn('Finance', 'Old');
    at('2061-06-01T10:00Z');
    const kept = await hireIn('IT', 'Kept');
    await assign({ audience: 'people', memberIds: [kept.id] });
    await merge(kept, old);
    expect(await kept.due()).toMatchObject(OVERDUE);
  });

  it.each([
    ['the same assignment', 'Finance', false],
    ["another department's", 'Sales', false],
    ['the same assignment, after leaving', 'Finance', true],
  ])('keeps what was overdue, under %s', async (_, department, hasLeft) => {
    const { hireIn, act, merge, at, evidence } = await twoDepartments();
    const old = await hireIn('Finance', 'Old');
    at('2061-05-01T10:00Z');
    if (hasLeft) await act('deactivate', old);
    at('2061-06-01T10:00Z');
    const kept = await hireIn(department, 'Kept');
    await merge(kept, old);
    expect(await kept.due()).toMatchObject(OVERDUE);
    for (const [from, to] of [YEAR, ['2061-04-01', '2061-04-30']])
      expect(await evidence(from, to)).toEqual(['Kept: 2061-03-31, Overdue']);
  });

  it('keeps what was overdue in a rule group that the newer record does not fit', async () => {
    const { hire, assign, admin, merge, at, evidence } = await twoDepartments();
    for (const location of ['Mold', 'Rhyl']) {
      const conditions = [{ field: 'location', test: 'is', values: [location] }];
      const group = await admin('POST', '/groups', {
        name: location,
        rule: { match: 'all', conditions },
      });
      await assign({ audience: 'group', groupId: group.body.id, dueOn: '2061-03-31' });
    }
    const old = await hire({ location: 'Mold' });
    at('2061-06-01T10:00Z');
    const kept = await hire({ location: 'Rhyl', name: 'Kept' });
    await merge(kept, old);
    expect(await evidence(...YEAR)).toEqual(['Kept: 2061-03-31, Overdue']);
    expect(await kept.due()).toMatchObject(OVERDUE);
  });

  it('is not made away by the record of a job that they left while away', async () => {
    const { hireIn, act, merge, at, host } = await twoDepartments();
    const old = await hireIn('Finance', 'Old');
    await old.away('2061-03-07');
    await act('deactivate', old);
    at('2061-06-01T10:00Z');
    const kept = await hireIn('Finance', 'Kept');
    await merge(kept, old);
    expect((await host.members.getRecord(kept.id)).member).toMatchObject({
      isAway: false,
      absence: null,
    });
    expect(await kept.due()).toMatchObject([{ dueOn: '2061-07-01', isOverdue: false }]);
  });

  it('keeps two completions of a course, each against its own date', async () => {
    const { hire, assign, merge, at, evidence } = await twoDepartments();
    const old = await hire({ department: 'IT' });
    await assign({ audience: 'department', department: 'IT', training: [{ courseId: BASICS }] });
    await old.passCourse(BASICS);
    at('2061-06-01T10:00Z');
    const kept = await hire({ department: 'IT', name: 'Kept' });
    await kept.passCourse(BASICS);
    await merge(kept, old);
    expect(await evidence(...YEAR)).toEqual([
      'Kept: 2061-04-06, Completed on time',
      'Kept: 2061-07-01, Completed on time',
    ]);
  });

  it('does not carry a date into a later cycle', async () => {
    const { hireIn, act, merge, at, evidence } = await twoDepartments();
    const idle = await hireIn('Finance', 'Idle');
    const kept = await hireIn('Finance', 'Kept');
    await kept.inModule('introduction').pass();
    at('2061-06-01T10:00Z');
    await act('reset-progress', kept);
    await merge(kept, idle);
    expect(await evidence(...YEAR)).toEqual([
      'Kept: 2061-03-31, Completed on time',
      'Kept: 2061-07-01, Not yet due',
    ]);
  });
});

it('leaves someone who never trains with one overdue row, whatever is done to their record', async () => {
  const programme = await twoDepartments();
  const { hireIn, move, act, merge, at, evidence } = programme;
  let person = await hireIn('Finance', 'Idle');
  const twin = () => hireIn('Sales', 'Idle');
  const steps = [
    ...Object.values(DETOURS).map((detour) => () => detour(programme, person)),
    () => move(person, 'Finance'),
    () => act('reset-progress', person),
    async () => {
      const [old, kept] = [person, await twin()];
      await merge((person = kept), old);
    },
    async () => {
      const leaver = await twin();
      await act('deactivate', leaver);
      await merge(person, leaver);
    },
  ];
  const picks = fc.sample(fc.noBias(fc.nat(steps.length - 1)), { seed: 13, numRuns: 25 });
  for (const [day, pick] of picks.entries()) {
    at(`2061-06-${String(day + 1).padStart(2, '0')}T10:00Z`);
    await steps[pick]!();
    expect(await person.due(), `step ${day}`).toMatchObject(OVERDUE);
  }
  for (const to of ['2061-04-30', '2061-06-10', '2061-06-30'])
    expect(await evidence('2061-01-01', to)).toEqual(['Idle: 2061-03-31, Overdue']);
});

it('agrees with a plain model through time away, returns and start dates, and changes no past day', async () => {
  const programme = await twoDepartments();
  const { hireIn, move, act, host, at, admin, evidence } = programme;
  const person = await hireIn('Finance', 'Idle');
  const [DAYS, LAST_DAY] = [30, 300];
  // Days are counted from the first. The model looks at each in turn, and plans nothing ahead.
  const dayOf = (day: number) => addDays('2061-03-07', day);
  const model = { dueOn: 24, isPutOff: false, startsOn: 0, from: Infinity, until: Infinity };
  const isAway = (day: number) => model.from <= day && day <= model.until;
  const away = (from: number, until: number) => {
    Object.assign(model, { from, until });
    return person.away(dayOf(from), until === Infinity ? null : dayOf(until));
  };
  const steps: ((day: number, n: number) => Promise<unknown>)[] = [
    (day, n) => away(day + (n % 9), day + 9 + n),
    (day, n) => away(day - n, day + n),
    (day, n) => away(day + (n % 3), Infinity),
    () => ((model.from = Infinity), person.back()),
    () => ((model.from = Infinity), person.back()),
    (day, n) => {
      Object.assign(model, {
        startsOn: day + (n % 9),
        dueOn: day + (n % 9) + DAYS,
        isPutOff: false,
      });
      return host.members.change(person.id, { startsOn: dayOf(model.startsOn) });
    },
    (_, n) => move(person, n % 2 ? 'Sales' : 'Finance'),
    () => act('deactivate', person).then(() => act('reactivate', person)),
    () => repairRequirements(server.deps),
  ];
  const picks = fc.tuple(fc.nat(steps.length - 1), fc.nat(25), fc.nat(2));
  const plan = fc.sample(fc.noBias(picks), { seed: 15, numRuns: LAST_DAY / 7 });
  const history: string[] = [];
  for (let day = 0; day < LAST_DAY - 7; day += 1) {
    at(`${dayOf(day)}T10:00Z`);
    const [pick, n, idle] = (day % 7 === 0 && plan[day / 7]) || [];
    if (idle) await steps[pick!]!(day, n!);
    if (model.isPutOff && !isAway(day))
      Object.assign(model, { dueOn: day + DAYS, isPutOff: false });
    if (model.dueOn === day && isAway(day)) model.isPutOff = true;
    const usual = model.dueOn < day ? 'overdue' : 'due';
    history.push(day < model.startsOn ? 'nothing' : isAway(day) ? 'away' : usual);
    if (day % 7 > 0 && history.at(-1) === history.at(-2)) continue;
    const [due] = await person.due();
    const shown = due?.isAway ? 'away' : due?.isOverdue ? 'overdue' : 'due';
    expect(due ? shown : 'nothing', dayOf(day)).toBe(history.at(-1));
    const { status } = await host.members.getCompliance(person.id);
    expect(status, dayOf(day)).toBe(isAway(day) ? 'away' : due ? usual : 'unassigned');
    if (history.at(-1) === 'overdue') expect(due!.dueOn).toBe(dayOf(model.dueOn));
  }

  expect(new Set(history)).toEqual(new Set(['nothing', 'away', 'due', 'overdue']));
  const { points } = (await admin('GET', '/reports/trend?weeks=41')).body;
  for (const { day, assigned, overdue } of points) {
    const was = history[daysBetween(dayOf(0), day)]!;
    const counts = [['due', 'overdue'].includes(was), was === 'overdue'].map(Number);
    expect([assigned, overdue], day).toEqual(counts);
  }
  for (const [was, outcome] of Object.entries({
    away: 'Away',
    due: 'Not yet due',
    overdue: 'Overdue',
  })) {
    const day = dayOf(history.findLastIndex((each, n) => each === was && history[n + 1] === was));
    expect(await evidence(dayOf(0), day), day).toEqual([expect.stringMatching(`, ${outcome}$`)]);
  }
});
