import { randomUUID } from 'node:crypto';
import { DAY_MS } from '@cybershield/core';
import { expect, it } from 'vitest';
import { BASICS } from '../../../test/support/api';
import { sharedServer } from '../../../test/support/shared-server';
import { insertMany } from '../../platform/db/insert-many';
import { members } from '../../people/members/tables';
import { LARGE_TEAM } from '../../people/teams/outsiders';
import { countLargeTeams } from './team-tallies';

const server = await sharedServer();
const { database, clock } = server.deps;
const org = await server.organisation(1000);
const admin = await org.leader();
const [head, lead, junior, other] = [
  ...[await org.leader('manager'), await org.leader('manager')],
  ...[await org.leader('manager'), await org.leader('manager')],
] as const;
await admin.act('assign', [lead.id, junior.id], { managerId: head.id });
await admin.act('assign', [head.id], { managerId: admin.id });

async function addPeople(count: number, managerId: string | null) {
  const rows = Array.from({ length: count }, (_, n) => ({
    ...{ id: randomUUID(), organisationId: org.id, name: `Person ${n}`, createdAt: clock() },
    ...({ role: 'employee', status: 'active', managerId } as const),
  }));
  await database.write([insertMany(database, members, rows)]);
}
await addPeople(LARGE_TEAM, lead.id);
const conditions = [{ field: 'location', test: 'is-empty' }];
await admin.post('/groups', { name: 'Unplaced', rule: { match: 'all', conditions } });
const training = [{ courseId: BASICS, moduleIds: ['introduction'] }];
await admin.post('/organisation/assignments', { training, audience: 'everyone' });
const learnerIds = [];
for (const { id } of [lead, junior, head, other, lead]) {
  const learner = org.learner();
  await learner.inModule('introduction').pass();
  learnerIds.push((await org.memberOf(learner)).id);
  await admin.act('assign', learnerIds.slice(-1), { managerId: id });
}
await admin.act('deactivate', learnerIds.slice(-1));

it('gives a manager of nearly everyone the same lists and reports as when they have half', async () => {
  const paths = [
    ...['/team', '/teams', '/team/members?sort=progress&order=desc', '/team/members?status=all'],
    ...[
      '/reports/breakdown?by=manager',
      '/reports/people?status=on-time',
      '/reports/people?search=Reid',
    ],
    ...['/reports/trend', '/reports/trend?status=on-time', '/reports/retention', '/groups'],
  ];
  const read = () => Promise.all(paths.map(async (path) => (await head.get(path)).body));
  const nearlyAll = await read();
  expect(nearlyAll[0].figures.people).toBe(LARGE_TEAM + 5);
  expect(nearlyAll[7].points.at(-1)).toMatchObject({ assigned: LARGE_TEAM + 5, completed: 3 });
  await addPeople(LARGE_TEAM, null);
  expect(await read()).toEqual(nearlyAll);
});

it("counts a large team's scores ahead, to the same figures, and keeps them from others", async () => {
  const scores = async (caller: typeof head, query = '') =>
    (await caller.get(`/reports/scores${query}`)).body;
  const afresh = await Promise.all([scores(head), scores(lead), scores(junior)]);
  expect(afresh.map(({ topics }) => topics[0].attempts)).toEqual([3, 1, 1]);
  await countLargeTeams(server.deps);
  const counted = await Promise.all([scores(head), scores(lead), scores(junior)]);
  expect(counted.map(({ countedAt }) => countedAt !== null)).toEqual([true, true, false]);
  expect(counted.map(({ topics }) => topics)).toEqual(afresh.map(({ topics }) => topics));
  expect((await scores(other, `?beneath=${head.id}`)).topics).toEqual([]);

  server.wait(DAY_MS);
  expect((await (await head.person.signedIn()).get('/reports/scores')).body.countedAt).toBeNull();
});
