import { DAY_MS } from '@cybershield/core';
import { expect, it } from 'vitest';
import { newcomer } from '../../../test/support/accounts';
import { BASICS, learnerWith, refusal } from '../../../test/support/api';
import { cardHolder } from '../../../test/support/cards';
import { sharedCampus } from '../../../test/support/lti';
import { startProgramme } from '../../../test/support/programme';
import type { TestOrganisation } from '../../../test/support/server';
import { countSeats } from './seats';

const { server, connect } = await sharedCampus();

const seatsUsed = async ({ id }: TestOrganisation) =>
  (await countSeats(server.deps.database, id)).used;

/** An organisation with its admin, and a viewer who does not train. */
async function withAuditor(org: TestOrganisation) {
  const [admin, viewer] = [await org.leader(), await org.leader('viewer')];
  const train = (trains: boolean, ids = [viewer.id]) => admin.act('set-training', ids, { trains });
  await train(false);
  const asKey = server.visitor({ Authorization: `Bearer ${org.key.secret}` });
  return { org, admin, viewer, train, asKey };
}

it('gives a viewer a seat only while they train, and never one too many', async () => {
  const { org, admin, viewer, train } = await withAuditor(await server.organisation(1));
  const holder = await org.account();
  const { body: invited } = await admin.post('/members', newcomer({ role: 'viewer' }));
  expect(invited).toMatchObject({ role: 'viewer', trains: false });
  expect(await admin.act('deactivate', [invited.id])).toEqual(['ok']);
  expect(await admin.act('reactivate', [invited.id])).toEqual(['ok']);
  expect(await train(true)).toEqual(['NO_SEATS']);
  expect(await admin.act('set-role', [viewer.id], { role: 'employee' })).toEqual(['NO_SEATS']);
  expect(await train(false, [holder.member.id])).toEqual(['INVALID_REQUEST']);

  await admin.act('deactivate', [holder.member.id]);
  const race = await Promise.all([train(true), train(true, [invited.id])]);
  expect(race.flat().sort()).toEqual(['NO_SEATS', 'ok']);
  expect(await seatsUsed(org)).toBe(1);

  await train(false, [viewer.id, invited.id]);
  expect(await seatsUsed(org)).toBe(0);
  await admin.act('set-role', [viewer.id], { role: 'employee' });
  expect((await viewer.session()).member.trains).toBe(true);
  expect(await seatsUsed(org)).toBe(1);
});

it('opens no lesson to a viewer who does not train, from the site, a host, an LMS or a card', async () => {
  const lms = await connect();
  const { org, viewer, train } = await withAuditor(lms.org);
  const { email } = viewer.person;
  await lms.change({ trustsEmail: true });
  lms.learner.email = email;
  const ownToken = async () => (await viewer.post('/session/learner-token')).body.token;
  const doors = [learnerWith(server.url, ownToken), org.learner({ email }), await lms.enter()];
  const card = await cardHolder(server, org.id, { role: 'viewer', trains: false });
  const before = await seatsUsed(org);
  for (const door of [...doors, (await card.signedIn()).learner]) {
    expect(await refusal(door.inModule('introduction').pass())).toContain('NOT_A_LEARNER');
    expect((await door.client.listCertificates()).certificates).toEqual([]);
  }
  expect(await seatsUsed(org)).toBe(before);

  await train(true);
  await doors[0]!.inModule('introduction').pass();
  for (const { client } of doors)
    expect((await client.getProgress()).courses[0]!.completedModules).toBe(1);
  expect(await server.auditOf(viewer.id)).toContain('viewer.training-started');
});

it('lets no key, import or provider make or alter a viewer, and none fail on meeting one', async () => {
  const { org, admin, viewer, asKey } = await withAuditor(await server.organisation());
  const { email } = viewer.person;
  const employee = await org.account();
  const path = `/members/${viewer.id}`;
  for (const call of [
    asKey.post('/members', newcomer({ role: 'viewer' })),
    asKey.call('PATCH', `/members/${employee.member.id}`, { role: 'viewer' }),
    asKey.call('PATCH', path, { role: 'employee' }),
    asKey.call('PATCH', path, { managerId: admin.id }),
    asKey.post(`${path}/deactivate`),
    asKey.call('DELETE', path),
  ])
    expect((await call).outcome).toBe('403 PERMISSION_DENIED');
  const quinl = await (await server.account({ role: 'quinl' })).signedIn();
  const made = newcomer({ role: 'viewer', organisationId: org.id });
  expect((await quinl.post('/provider/users', made)).status).toBe(400);

  const details = { externalId: 'E1', name: 'Someone Else', email, managerId: admin.id };
  expect((await asKey.call('PUT', '/members', details)).status).toBe(200);
  await org.learner({ externalId: 'E1', name: 'Renamed Again' }).getToken();
  const importing = (body: string, query = '') =>
    fetch(`${server.url}/api/v1/member-imports${query}`, {
      ...{ method: 'POST', body },
      headers: { Authorization: `Bearer ${org.key.secret}` },
    });
  const staff = 'Name,Email,Role,Manager\n';
  const report = `Ada Reid,${employee.email},,${email}`;
  expect((await importing(`${staff}Ada Jones,${email},Employee,\n${report}`)).status).toBe(200);
  expect((await importing(staff + report, '?deactivateMissing=true')).status).toBe(200);
  await importing(`${staff}Ada Reid,${employee.email},Viewer,`);

  const read = async (id: string) => (await admin.get(`/members/${id}`)).body.member;
  const unchanged = {
    name: 'Ada Reid',
    role: 'viewer',
    trains: false,
    status: 'active',
    manager: null,
  };
  expect(await read(viewer.id)).toMatchObject(unchanged);
  const managed = { role: 'employee', manager: { id: viewer.id } };
  expect(await read(employee.member.id)).toMatchObject(managed);
});

it("lets no key's undo move a viewer, or bring back one or an admin", async () => {
  const { org, admin, viewer, asKey } = await withAuditor(await server.organisation());
  const [leaver, temp] = [await org.account(), await org.account()];
  const tomorrow = new Date(server.deps.clock() + DAY_MS).toISOString().slice(0, 10);
  const reply = await fetch(
    `${server.url}/api/v1/member-imports?deactivateMissing=true&confirmDeactivations=1`,
    {
      method: 'POST',
      headers: { Cookie: admin.cookie() },
      body: `Name,Email,Manager,End date
Ada Reid,${viewer.person.email},${admin.person.email},
Ada Reid,${temp.email},,${tomorrow}`,
    },
  );
  const { id } = (await reply.json()) as { id: string };
  expect(await admin.act('set-role', [leaver.member.id], { role: 'viewer' })).toEqual(['ok']);
  expect(await admin.act('set-role', [temp.member.id], { role: 'admin' })).toEqual(['ok']);
  server.wait(3 * DAY_MS);
  await (await org.leader()).act('deactivate', [temp.member.id]);

  expect((await asKey.post(`/member-imports/${id}/undo-deactivations`)).status).toBe(404);
  const undone = await asKey.post(`/member-imports/${id}/undo`);
  expect(undone.body).toMatchObject({ restored: 0, reactivated: 0 });
  const read = async (id: string) => (await asKey.get(`/members/${id}`)).body.member;
  expect((await read(viewer.id)).manager.id).toBe(admin.id);
  for (const { member } of [leaver, temp])
    expect((await read(member.id)).status).toBe('deactivated');
});

it('shows a viewer what an admin sees of people, and nothing of billing or integrations', async () => {
  const { org, admin, viewer } = await withAuditor(await server.organisation());
  const learner = org.learner();
  const assignment = { training: [{ courseId: BASICS }], audience: 'everyone' };
  await admin.post('/organisation/assignments', assignment);
  await learner.inModule('introduction').pass();
  await admin.post('/organisation/origins', { origin: 'https://intranet.example' });
  const reports = ['breakdown', 'people', 'scores', 'csv?report=people'];
  const record = `/members/${(await org.memberOf(learner)).id}`;
  for (const path of [record, '/member-export', ...reports.map((name) => `/reports/${name}`)]) {
    const { status, body } = await viewer.get(path);
    expect([status, body], path).toEqual([200, (await admin.get(path)).body]);
  }

  const { body: organisation } = await viewer.get('/organisation');
  expect(organisation.figures.people).toBe(2);
  expect(Object.keys(organisation)).not.toContain('subscription');
  const trailOf = async (who: typeof admin) => (await who.get('/organisation/audit-events')).body;
  expect(JSON.stringify(await trailOf(admin))).toContain('intranet.example');
  const trail = await trailOf(viewer);
  expect(JSON.stringify([organisation, trail])).not.toMatch(/intranet\.example|tokens:create/);
  expect(trail.rows).toContainEqual(expect.objectContaining({ type: 'origin.allowed' }));
});

it('keeps the record and the people of a manager who is made a viewer', async () => {
  const org = await server.organisation();
  const [admin, head] = [await org.leader(), await org.leader('manager')];
  const { member } = await org.account();
  await admin.act('assign', [member.id], { managerId: head.id });
  await org.learner({ email: head.person.email }).inModule('introduction').pass();
  expect(await admin.act('set-role', [head.id], { role: 'viewer' })).toEqual(['ok']);
  expect((await head.get('/members')).outcome).toBe('403 MFA_REQUIRED');
  expect((await admin.get(`/members?managerId=${head.id}`)).body.total).toBe(1);
  const { body } = await admin.get(`/members/${head.id}`);
  expect(body.member).toMatchObject({ role: 'viewer', trains: true, completedModules: 1 });

  const learner = org.learner();
  await learner.getToken();
  const { id } = await org.memberOf(learner);
  expect(await admin.act('set-role', [id], { role: 'viewer' })).toEqual(['INVALID_REQUEST']);
});

it('refuses to name a viewer who does not train in an assignment, unless it named them before', async () => {
  const { admin, viewer, train } = await withAuditor(await server.organisation());
  const path = '/organisation/assignments';
  const named = { training: [{ courseId: BASICS }], audience: 'people', memberIds: [viewer.id] };
  expect((await admin.post(path, named)).body.error.message).toContain('does not train');
  await train(true);
  const [id] = (await admin.post(path, named)).body.ids;
  await train(false);
  const change = { memberIds: [viewer.id, admin.id] };
  expect((await admin.call('PATCH', `${path}/${id}`, change)).status).toBe(200);
});

it('gives a viewer the seat of a duplicate who was training', async () => {
  const { org, admin, viewer } = await withAuditor(await server.organisation(1));
  const { member } = await org.account();
  const merge = (kept: string, duplicateId: string) =>
    admin.post(`/members/${kept}/merge`, { duplicateId });
  expect((await merge(member.id, viewer.id)).body.error.code).toBe('MERGE_REFUSED');
  expect((await merge(viewer.id, member.id)).body).toMatchObject({ role: 'viewer', trains: true });
  expect(await seatsUsed(org)).toBe(1);
});

it('asks, reminds, resets and counts a viewer only while they train', async () => {
  const { org, admin, assign, at, runJobs } = await startProgramme(server);
  const { member, email } = await org.account({ role: 'viewer' });
  await org.learner({ email }).passCourse(BASICS);
  const train = (trains: boolean) =>
    admin('POST', '/member-actions', { action: 'set-training', memberIds: [member.id], trains });
  const counted = async () => [
    (await admin('GET', '/reports/people')).body.total,
    (await admin('GET', '/organisation')).body.figures.people,
    (await admin('GET', '/members?progress=in-progress')).body.total,
  ];
  await assign();
  expect(await counted()).toEqual([2, 2, 1]);
  await train(false);
  expect(await counted()).toEqual([1, 1, 0]);

  const before = (await server.mailTo(email)).length;
  for (const day of ['2061-04-04', '2062-02-20', '2062-04-03']) {
    at(`${day}T10:00Z`);
    await runJobs();
  }
  expect(await server.mailTo(email)).toHaveLength(before);
  await train(true);
  expect(await counted()).toEqual([2, 2, 1]);
  expect(await server.auditOf(member.id)).not.toContain('course.reset');
});
