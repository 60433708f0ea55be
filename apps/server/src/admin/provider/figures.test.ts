import { DAY_MS, HOUR_MS, MINUTE_MS } from '@cybershield/core';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { auditEvent, OPERATOR } from '../../platform/audit/record';
import { COURSES } from '../../../test/support/api';
import { sharedServer } from '../../../test/support/shared-server';
import { changeSubscription } from '../../billing/subscriptions/manual';

// Every dashboard's figures, against those worked out here from the same made-up history.
const MODULES = COURSES.flatMap(({ modules }) => modules.map(({ id }) => id));
const personPlan = fc.record({
  passes: fc.integer({ min: 0, max: 7 }),
  day: fc.integer({ min: 1, max: 20 }),
  team: fc.constantFrom(0, 1, null),
});
const PLAN = [
  { passes: 22, day: 2, team: 0, reads: false, leaves: false },
  { passes: 0, day: 19, team: 0, reads: true, leaves: false },
  { passes: 0, day: 3, team: 1, reads: false, leaves: false },
  { passes: 6, day: 18, team: 1, reads: false, leaves: true },
  ...fc
    .sample(personPlan, { seed: 5, numRuns: 8 })
    .map((p) => ({ ...p, reads: false, leaves: false })),
].sort((a, b) => a.day - b.day);
const TODAY = 21;

const server = await sharedServer();
const START = Date.parse('2031-03-01T09:00:00Z');
const moveTo = (day: number, hours = 0) =>
  server.wait(START + day * DAY_MS + hours * HOUR_MS - server.deps.clock());
moveTo(0);
const org = await server.organisation(20);
const people = [];
for (const plan of PLAN) {
  moveTo(plan.day);
  const learner = org.learner();
  await learner.getToken();
  if (plan.reads) await learner.inModule('introduction').finishLesson();
  for (const id of MODULES.slice(0, plan.passes)) await learner.inModule(id).pass();
  people.push({ ...plan, id: (await org.memberOf(learner)).id });
}
moveTo(TODAY);
await changeSubscription(server.deps, OPERATOR, org.id, { seats: 35 });
const admin = await org.leader();
const managers = [await org.leader('manager'), await org.leader('manager')];
const quinl = await (await server.account({ role: 'quinl' })).signedIn();
await server.account();
for (const { id, team, leaves } of people) {
  if (team !== null) await admin.act('assign', [id], { managerId: managers[team]!.id });
  if (leaves) await admin.act('deactivate', [id]);
}
const staff = people.filter(({ leaves }) => !leaves);
const hasBegun = ({ passes, reads }: { passes: number; reads: boolean }) => passes > 0 || reads;

function figuresOf(group: { passes: number; reads: boolean }[]) {
  const completed = group.filter(({ passes }) => passes === 22).length;
  const begun = group.filter(hasBegun).length;
  const done = group.reduce((sum, { passes }) => sum + passes, 0);
  const percent = Math.round((done / (22 * group.length)) * 100);
  return {
    people: group.length,
    completed,
    inProgress: begun - completed,
    away: 0,
    yetToStart: 0,
    notStarted: group.length - begun,
    percent,
  };
}

it("shows the admin the organisation's and each team's figures", async () => {
  const leaders = Array(3).fill({ passes: 0, reads: false });
  const { figures, subscription } = (await admin.get('/organisation')).body;
  expect(figures).toEqual(figuresOf([...staff, ...leaders]));
  expect(subscription).toMatchObject({ seats: 35, seatsUsed: staff.length + 2 });
  expect((await admin.get('/members?progress=not-started')).body.total).toBe(figures.notStarted);

  const teams = (await admin.get('/teams')).body.rows;
  for (const [team, manager] of managers.entries()) {
    const theirs = staff.filter((person) => person.team === team);
    expect(teams).toContainEqual(
      expect.objectContaining({ id: manager.id, figures: figuresOf(theirs) }),
    );
    expect((await manager.get('/team')).body.figures).toEqual(figuresOf(theirs));
    expect((await manager.get('/team/members?sort=progress&order=desc')).body.rows).toMatchObject(
      theirs
        .map(({ passes }) => ({
          completedModules: passes,
          percent: Math.round((passes / 22) * 100),
        }))
        .sort((a, b) => b.completedModules - a.completedModules),
    );
  }
});

it("counts the provider's users", async () => {
  const active = 4 + staff.filter((person) => hasBegun(person) && person.day > TODAY - 7).length;
  expect((await quinl.get('/provider/stats')).body).toEqual({
    total: staff.length + 5,
    verified: 5,
    active,
    roles: { user: 1, viewer: 0, employee: staff.length, manager: 2, admin: 1, quinl: 1 },
  });
  expect((await quinl.get('/provider/users?active=true')).body.total).toBe(active);
});

it('charts each day, and the same totals by week and month', async () => {
  const read = async (period: string) =>
    (await quinl.get(`/provider/analytics?period=${period}`)).body.points;
  const expected = Array.from({ length: 30 }, (_, index) => {
    const day = TODAY - 29 + index;
    const theirs = people.filter((person) => person.day === day);
    return {
      start: new Date(START + day * DAY_MS).toISOString().replace('T09', 'T00'),
      signUps: day === TODAY ? 5 : 0,
      newMembers: day === TODAY ? 4 : theirs.length,
      activeLearners: theirs.filter(({ passes }) => passes > 0).length,
      moduleCompletions: theirs.reduce((sum, { passes }) => sum + passes, 0),
      courseCompletions: theirs.flatMap(({ passes }) => [6, 13, 22].filter((n) => passes >= n))
        .length,
      seats: day < 0 ? 0 : day < TODAY ? 20 : 35,
    };
  });
  expect(await read('day')).toEqual(expected);
  const total = (points: typeof expected) =>
    points.reduce((sum, each) => sum + each.moduleCompletions, 0);
  const [weeks, months] = [await read('week'), await read('month')];
  expect([total(weeks), total(months)]).toEqual([total(expected), total(expected)]);
  expect([weeks.at(-1).start, months.at(-1).start]).toEqual([
    '2031-03-17T00:00:00.000Z',
    '2031-03-01T00:00:00.000Z',
  ]);
});

it('scores a whole day of security events, leaving out typos', async () => {
  const record = (minutesAgo: number, type: string, subjectId: string, address = '203.0.113.1') => {
    const then = { ...server.deps, clock: () => server.deps.clock() - minutesAgo * MINUTE_MS };
    const event = { type, subjectId, organisationId: null, email: `${subjectId}@staff.example` };
    return auditEvent(then, { kind: 'visitor', id: null, address }, event);
  };
  await server.deps.database.write([
    record(1441, 'sign-in.failed', 'yesterday'),
    ...[record(600, 'sign-in.failed', 'typo'), record(586, 'sign-in.succeeded', 'typo')],
    ...[record(500, 'sign-in.failed', 'slow'), record(484, 'sign-in.succeeded', 'slow')],
    ...[
      record(400, 'sign-in.failed', 'moved'),
      record(399, 'sign-in.succeeded', 'moved', '203.0.113.2'),
    ],
    ...[record(300, 'mfa.failed', 'typo'), record(299, 'mfa.verified', 'typo')],
    ...Array.from({ length: 60 }, () => record(100, 'sign-in.succeeded', 'busy')),
  ]);
  expect((await quinl.get('/security/summary')).body).toEqual({
    totalLogins: 4 + 3 + 60,
    failedLogins: 3,
    typos: 1,
    alerts: 2,
    activeSessions: 4,
    mfaAdoption: 40,
    risk: { score: 2 * 10 + 2 * 25, level: 'High' },
  });
  const emails = async (query: string) =>
    (await quinl.get(`/security/events?${query}`)).body.rows.map(
      ({ email }: { email: string }) => email.split('@')[0],
    );
  expect(await emails('alerts=true')).toEqual(['moved', 'slow', 'yesterday']);
  expect(await emails('search=YESTERDAY')).toEqual(['yesterday']);
  expect((await quinl.get('/security/events?search=typo+LOGIN+refused')).body.total).toBe(1);
  expect((await quinl.get('/security/events?search=typo+sign-in.failed')).body.rows).toMatchObject([
    { severity: 'high', failed: true, isTypo: true },
  ]);
});
