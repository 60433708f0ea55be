import { DAY_MS } from '@cybershield/core';
import { eq } from 'drizzle-orm';
import { expect, it, onTestFinished } from 'vitest';
import { OPERATOR } from '../../platform/audit/record';
import { insertMany } from '../../platform/db/insert-many';
import { saveSummary } from '../../learning/progress/save-progress';
import { pastCycles } from '../../learning/progress/tables';
import { deactivateMember, reactivateMember } from '../../people/members/status';
import { members } from '../../people/members/tables';
import { assignManager } from '../../people/teams/assign';
import type { TestAccount } from '../../../test/support/accounts';
import { BASICS } from '../../../test/support/api';
import { startServer } from '../../../test/support/server';
import { changeSubscription } from '../../billing/subscriptions/manual';
import { runAutoResets } from './auto-reset';
import {
  readAutoResets,
  readTeamReset,
  setCourseReset,
  setOrganisationReset,
  setTeamReset,
} from './settings';

/** An organisation whose clock stands at noon on a day of the test's choosing. */
async function startingOn(firstDay: string) {
  const server = await startServer();
  onTestFinished(server.stop);
  const { deps } = server;
  const org = await server.organisation();
  const moveTo = (day: string, time = '12:00') =>
    server.wait(Date.parse(`${day}T${time}Z`) - deps.clock());
  moveTo(firstDay);

  async function graduate(role: 'employee' | 'manager' = 'employee') {
    const account = await org.account({ role });
    const now = deps.clock();
    await deps.database.write([
      saveSummary({
        ...{ memberId: account.member.id, organisationId: org.id, courseId: BASICS, cycle: 1 },
        ...{ revision: 1, completedModules: 6, lastModuleId: null },
        ...{ startedAt: now, completedAt: now, lastActiveAt: now },
      }),
    ]);
    return account;
  }

  /** Runs the job twice at once, as two processes would. */
  async function runOn(day: string, time = '13:00') {
    moveTo(day, time);
    await Promise.all([runAutoResets(deps), runAutoResets(deps)]);
  }
  const resets = async ({ member }: TestAccount) =>
    (await server.auditOf(member.id)).filter((type) => type === 'course.reset').length;
  const subjects = async ({ email }: TestAccount) =>
    (await server.mailTo(email)).map(({ subject }) => subject).sort();
  return { server, deps, org, graduate, runOn, resets, subjects };
}

it('warns 30 days ahead and resets after 12 months by default, from a leap day', async () => {
  const { graduate, runOn, resets, subjects } = await startingOn('2028-02-29');
  const learner = await graduate();
  await runOn('2029-01-29', '11:00');
  expect(await subjects(learner)).toEqual([]);
  for (const day of ['2029-01-29', '2029-01-30']) await runOn(day);
  expect(await subjects(learner)).toEqual([
    expect.stringMatching(/due again on 28 February 2029$/),
  ]);
  await runOn('2029-02-28', '11:00');
  expect(await resets(learner)).toBe(0);
  for (const day of ['2029-02-28', '2031-01-01']) await runOn(day);
  expect([await resets(learner), (await subjects(learner)).length]).toEqual([1, 2]);
});

it('resets each interval on its day, and not the day before', async () => {
  const { deps, graduate, runOn, resets } = await startingOn('2027-08-31');
  const DUE = [
    ['daily', '2027-09-01'],
    ['weekly', '2027-09-07'],
    ['monthly', '2027-09-30'],
    ['quarterly', '2027-11-29'],
    ['3months', '2027-11-30'],
    ['6months', '2028-02-29'],
    ['9months', '2028-05-31'],
    ['yearly', '2028-08-30'],
    ['12months', '2028-08-31'],
  ] as const;
  const people = [];
  for (const [interval] of DUE) {
    const person = await graduate('manager');
    people.push(person);
    if (
      interval === '3months' ||
      interval === '6months' ||
      interval === '9months' ||
      interval === '12months'
    ) {
      await setTeamReset(deps, OPERATOR, person.member, { interval, includesSelf: true });
    } else await setCourseReset(deps, OPERATOR, person.member, { courseId: BASICS, interval });
  }
  for (const [index, [interval, day]] of DUE.entries()) {
    await runOn(day, '11:00');
    expect(await resets(people[index]!), interval).toBe(0);
    await runOn(day);
    expect(await resets(people[index]!), interval).toBe(1);
  }
});

it('gives each person the setting of the nearest manager above who has one', async () => {
  const { deps, graduate, runOn, resets } = await startingOn('2027-01-31');
  const line = [
    await graduate('manager'),
    await graduate('manager'),
    await graduate('manager'),
    await graduate(),
  ];
  for (const [index, { member }] of line.entries())
    await assignManager(deps, OPERATOR, member, line[index - 1]?.member.id ?? null);
  const counts = () => Promise.all(line.map(resets));
  await setTeamReset(deps, OPERATOR, line[0]!.member, { interval: '3months', includesSelf: false });
  await setTeamReset(deps, OPERATOR, line[1]!.member, { interval: '6months', includesSelf: false });
  const intervals = () =>
    Promise.all(
      line.map(async ({ member }) => (await readAutoResets(deps, member.id))(BASICS).interval),
    );
  expect(await intervals()).toEqual(['12months', '3months', '6months', '6months']);
  expect(await readTeamReset(deps, line[2]!.member)).toMatchObject({
    interval: null,
    inheritedInterval: '6months',
  });
  await setTeamReset(deps, OPERATOR, line[1]!.member, { interval: '6months', includesSelf: true });
  expect(await intervals()).toEqual(['12months', '6months', '6months', '6months']);
  for (const day of ['2027-06-20', '2027-07-05', '2027-08-06']) await runOn(day);
  expect(await counts()).toEqual([0, 1, 1, 1]);
});

it('lets the most specific setting win, with none and never as choices', async () => {
  const { deps, org, graduate, runOn, resets } = await startingOn('2027-01-31');
  await setOrganisationReset(deps, OPERATOR, org.id, '3months');
  const [manager, loner] = [await graduate('manager'), await graduate()];
  const [inherits, weekly, never] = [await graduate(), await graduate(), await graduate()];
  await setTeamReset(deps, OPERATOR, manager.member, { interval: 'none', includesSelf: false });
  for (const { member } of [inherits, weekly])
    await assignManager(deps, OPERATOR, member, manager.member.id);
  await setCourseReset(deps, OPERATOR, weekly.member, { courseId: BASICS, interval: 'weekly' });
  await setCourseReset(deps, OPERATOR, never.member, { courseId: BASICS, interval: 'never' });
  const counts = () => Promise.all([manager, loner, inherits, weekly, never].map(resets));

  await runOn('2027-04-30');
  expect(await counts()).toEqual([1, 1, 0, 1, 0]);
  const record = await (await org.leader()).get(`/members/${inherits.member.id}`);
  expect(record.body.courses[0].autoReset).toEqual({
    interval: 'none',
    setBy: 'team',
    dueAt: null,
  });
  await setTeamReset(deps, OPERATOR, manager.member, { interval: null, includesSelf: false });
  for (const day of ['2027-05-01', '2027-06-01']) await runOn(day);
  expect(await counts()).toEqual([1, 1, 1, 1, 0]);
});

it.each(['organisation', 'manager', 'course', 'return'])(
  "gives 30 days' notice when a change of %s puts someone past their interval",
  async (change) => {
    const { deps, org, graduate, runOn, resets, subjects } = await startingOn('2027-03-01');
    const [learner, boss] = [await graduate(), await org.account({ role: 'manager' })];
    const { member } = learner;
    await setTeamReset(deps, OPERATOR, boss.member, { interval: '3months', includesSelf: false });
    if (change === 'return') await deactivateMember(deps, OPERATOR, member);
    await runOn('2027-07-01');
    if (change === 'manager') await assignManager(deps, OPERATOR, member, boss.member.id);
    else if (change === 'course')
      await setCourseReset(deps, OPERATOR, member, { courseId: BASICS, interval: 'quarterly' });
    else await setOrganisationReset(deps, OPERATOR, org.id, '3months');
    if (change === 'return')
      await reactivateMember(deps, OPERATOR, { ...member, status: 'deactivated' });

    const admin = await org.leader();
    const record = await admin.get(`/members/${member.id}`);
    expect(record.body.courses[0].autoReset.dueAt).toMatch(/^2027-07-31/);
    await runOn('2027-07-01', '14:00');
    await runOn('2027-07-15');
    // A later change, about someone else, moves nothing.
    await setTeamReset(deps, OPERATOR, boss.member, { interval: '3months', includesSelf: true });
    await runOn('2027-07-31', '13:00');
    expect([await resets(learner), await subjects(learner)]).toEqual([
      0,
      [expect.stringMatching(/due again on 31 July 2027$/)],
    ]);
    await runOn('2027-07-31', '15:00');
    expect(await resets(learner)).toBe(1);
  },
);

it.each(['their manager leaving', "their manager's new manager", 'a change that raises no event'])(
  "gives 30 days' notice when %s brings someone under a shorter interval",
  async (change) => {
    const { server, deps, org, graduate, runOn, resets, subjects } = await startingOn('2027-03-01');
    const learner = await graduate();
    const [{ member: head }, { member: lead }] = [
      await org.account({ role: 'manager' }),
      await org.account({ role: 'manager' }),
    ];
    await assignManager(deps, OPERATOR, learner.member, lead.id);
    await setTeamReset(deps, OPERATOR, head, { interval: '3months', includesSelf: false });
    if (change === 'their manager leaving') {
      await setTeamReset(deps, OPERATOR, lead, { interval: 'none', includesSelf: false });
      await assignManager(deps, OPERATOR, lead, head.id);
    }
    // The job is held meanwhile, but for the last case.
    server.wait(Date.parse('2027-07-01T12:00Z') - deps.clock());
    if (change === 'their manager leaving')
      await deactivateMember(deps, OPERATOR, { ...lead, managerId: head.id });
    else if (change === "their manager's new manager")
      await assignManager(deps, OPERATOR, lead, head.id);
    else {
      await runAutoResets(deps);
      await deps.database.orm
        .update(members)
        .set({ managerId: head.id })
        .where(eq(members.id, lead.id));
    }
    await runOn('2027-07-01');
    expect([await resets(learner), await subjects(learner)]).toEqual([
      0,
      [expect.stringMatching(/due again on 31 July 2027$/)],
    ]);
  },
);

it('warns afresh when a reset that was called off comes back', async () => {
  const { deps, org, graduate, runOn, resets, subjects } = await startingOn('2027-03-01');
  const learner = await graduate();
  await setOrganisationReset(deps, OPERATOR, org.id, '3months');
  await runOn('2027-05-10');
  expect(await subjects(learner)).toHaveLength(1);
  await setOrganisationReset(deps, OPERATOR, org.id, 'none');
  await runOn('2027-08-01', '12:00');
  await setOrganisationReset(deps, OPERATOR, org.id, '3months');
  await runOn('2027-08-01');
  expect([await resets(learner), (await subjects(learner)).length]).toEqual([0, 2]);
});

it('finds the few who are due among thousands who are not, and resets more than a page', async () => {
  const { deps, org, runOn } = await startingOn('2027-03-01');
  const { orm, write } = deps.database;
  const [organisationId, now] = [org.id, deps.clock()];
  const ids = Array.from({ length: 2500 }, (_, n) => String(n).padStart(4, '0'));
  const due = ids.filter((_, n) => n < 250 || (n >= 2195 && n < 2205) || n === 2499);
  const { member } = await org.account();
  await write([
    insertMany(
      deps.database,
      members,
      ids.map((id) => ({ ...member, id, email: null, accountId: null })),
    ),
    ...ids.map((memberId) => {
      const at = due.includes(memberId) ? now - 400 * DAY_MS : now;
      return saveSummary({
        ...{ memberId, organisationId, courseId: BASICS, cycle: 1, revision: 1 },
        ...{ completedModules: 6, startedAt: at, completedAt: at, lastActiveAt: at },
      });
    }),
  ]);
  await runOn('2027-03-01');
  const reset = await orm.select().from(pastCycles).orderBy(pastCycles.memberId);
  expect(reset.map(({ memberId }) => memberId)).toEqual(due);
});

it('catches up exactly once after a week off, with one e-mail', async () => {
  const { deps, graduate, runOn, resets, subjects } = await startingOn('2027-03-01');
  const learner = await graduate();
  await setCourseReset(deps, OPERATOR, learner.member, { courseId: BASICS, interval: 'daily' });
  for (const day of ['2027-03-08', '2027-03-09']) await runOn(day);
  expect([await resets(learner), await subjects(learner)]).toEqual([
    1,
    [expect.stringMatching(/^Time to/)],
  ]);
});

it('leaves leavers alone, and a lapsed organisation until it renews and has been warned', async () => {
  const { deps, org, graduate, runOn, resets, subjects } = await startingOn('2027-03-01');
  const [stayer, leaver] = [await graduate(), await graduate()];
  await deactivateMember(deps, OPERATOR, leaver.member);
  await changeSubscription(deps, OPERATOR, org.id, { endsAt: deps.clock() });
  await runOn('2028-04-01');
  await changeSubscription(deps, OPERATOR, org.id, { seats: 50 });
  await runOn('2028-06-01');
  expect([await resets(stayer), await subjects(stayer)]).toEqual([0, []]);

  await changeSubscription(deps, OPERATOR, org.id, { endsAt: null });
  await runOn('2028-06-01', '14:00');
  await runOn('2028-07-01', '12:00');
  expect([await resets(stayer), await subjects(stayer)]).toEqual([
    0,
    [expect.stringMatching(/due again on 1 July 2028$/)],
  ]);
  const record = await (await org.leader()).get(`/members/${stayer.member.id}`);
  expect(record.body.courses[0].autoReset.dueAt).toMatch(/^2028-07-01/);
  await runOn('2028-07-01', '14:00');
  expect([await resets(stayer), await resets(leaver), await subjects(leaver)]).toEqual([1, 0, []]);
});

it('resets at renewal those who were warned before the lapse, or are owed no warning', async () => {
  const { deps, org, graduate, runOn, resets } = await startingOn('2027-03-01');
  const warned = await graduate();
  await runOn('2028-02-10');
  const monthly = await graduate();
  await setCourseReset(deps, OPERATOR, monthly.member, { courseId: BASICS, interval: 'monthly' });
  await changeSubscription(deps, OPERATOR, org.id, { endsAt: deps.clock() });
  await runOn('2028-06-01');
  expect([await resets(warned), await resets(monthly)]).toEqual([0, 0]);
  await changeSubscription(deps, OPERATOR, org.id, { endsAt: null });
  await runOn('2028-06-01', '14:00');
  expect([await resets(warned), await resets(monthly)]).toEqual([1, 1]);
});
