import { expect, it } from 'vitest';
import { auditEvents } from '../../platform/audit/tables';
import { BASICS, COURSES, type Person } from '../../../test/support/api';
import { sharedServer } from '../../../test/support/shared-server';

const server = await sharedServer();
const org = await server.organisation();
const admin = await org.leader();
const MODULES = COURSES[0]!.modules.map(({ id }) => id);

async function someone(person?: Partial<Person>) {
  const learner = org.learner(person);
  await learner.getToken();
  return { ...learner, id: (await org.memberOf(learner)).id };
}
const merge = (keptId: string, duplicateId: string) =>
  admin.post(`/members/${keptId}/merge`, { duplicateId });
const recordOf = async (id: string) => (await admin.get(`/members/${id}`)).body;
const seatsUsed = async () => (await admin.get('/organisation')).body.subscription.seatsUsed;

it('adds up two halves of a course, keeps every attempt, and certifies the whole', async () => {
  const [kept, twin] = [
    await someone(),
    await someone({ name: 'A Reid', email: 'ada@work.example' }),
  ];
  for (const id of MODULES.slice(0, 3)) await kept.inModule(id).pass();
  for (const id of MODULES.slice(2)) await twin.inModule(id).pass();
  const before = await seatsUsed();

  expect((await merge(kept.id, twin.id)).body).toMatchObject({
    name: 'Ada Reid',
    email: 'ada@work.example',
  });
  const { courses, certificates, identities } = await recordOf(kept.id);
  expect(courses[0].cycles).toMatchObject([
    { cycle: 1, completedModules: 6, completedAt: expect.any(String) },
  ]);
  expect(courses[0].cycles[0].modules[2].attempts).toHaveLength(2);
  expect(certificates).toMatchObject([{ name: 'Ada Reid' }]);
  expect(identities).toHaveLength(2);
  expect(await seatsUsed()).toBe(before - 1);
  expect(await server.auditOf(kept.id)).toContain('member.merged');

  // The duplicate's open page carries on, as the one person.
  expect((await twin.client.getProgress()).courses[0]!.status).toBe('completed');
  const retake = twin.inModule(MODULES[2]!);
  await retake.startQuiz();
  expect((await retake.state()).attempt!.number).toBe(3);
});

it('keeps both completions of a course, with both certificates still verifying', async () => {
  const [kept, twin] = [await someone(), await someone()];
  await kept.passCourse(BASICS);
  await twin.passCourse(BASICS);
  const held = [
    ...(await recordOf(twin.id)).certificates,
    ...(await recordOf(kept.id)).certificates,
  ];
  await merge(kept.id, twin.id);
  const { courses, certificates } = await recordOf(kept.id);
  expect(courses[0].cycles).toMatchObject([
    { cycle: 2, completedModules: 6, endedAt: null },
    { cycle: 1, completedModules: 6 },
  ]);
  expect(certificates).toMatchObject(
    held.map(({ id, number, verifyUrl }) => ({ id, number, verifyUrl })),
  );
  for (const { verifyUrl } of certificates) {
    expect((await fetch(server.url + new URL(verifyUrl).pathname)).status).toBe(200);
  }
});

it('does not let work from before a reset count after it', async () => {
  const [kept, twin] = [await someone(), await someone()];
  await twin.inModule(MODULES[0]!).pass();
  await kept.inModule(MODULES[1]!).pass();
  server.wait(1000);
  await admin.act('reset-progress', [kept.id]);
  await merge(kept.id, twin.id);
  const { cycles } = (await recordOf(kept.id)).courses[0];
  expect(cycles.map(({ completedModules }: never) => completedModules)).toEqual([0, 1, 1]);
  expect((await kept.inModule(MODULES[0]!, 3).pass()).course.completedModules).toBe(1);
});

it('issues the all-courses certificate when the two records complete the set', async () => {
  const [kept, twin] = [await someone(), await someone()];
  for (const { id } of COURSES) await (id === BASICS ? kept : twin).passCourse(id);
  await merge(kept.id, twin.id);
  const { certificates } = await recordOf(kept.id);
  expect(certificates).toHaveLength(4);
  expect(certificates[0].courseId).toBeNull();
});

it("brings the duplicate's sign-in along, unless the kept member has their own", async () => {
  const [kept, first, second] = [await someone(), await org.account(), await org.account()];
  const browser = await first.signedIn();
  expect((await merge(kept.id, first.member.id)).body.email).toBe(first.email);
  expect((await browser.session()).role).toBe('employee');
  await merge(kept.id, second.member.id);
  expect((await (await second.signedIn()).session()).role).toBe('user');
});

it('refuses a merge that would lose a role, revive a leaver or cross organisations', async () => {
  const [one, leaver, manager] = [
    await someone(),
    await someone(),
    await org.account({ role: 'manager' }),
  ];
  await admin.act('deactivate', [leaver.id]);
  const otherAdmin = await org.account({ role: 'admin' });
  const pairs = [
    [one.id, one.id],
    [one.id, manager.member.id],
    [leaver.id, one.id],
    [otherAdmin.member.id, admin.id],
  ] as const;
  for (const [keptId, duplicateId] of pairs) {
    expect((await merge(keptId, duplicateId)).outcome).toBe('409 MERGE_REFUSED');
  }
  const stranger = await (await server.organisation()).account();
  expect((await merge(one.id, stranger.member.id)).outcome).toBe('404 NOT_FOUND');
});

it("blanks the duplicate's audit events too when the person is later erased", async () => {
  const [kept, twin] = [await someone(), await someone()];
  await twin.inModule(MODULES[0]!).pass();
  await merge(kept.id, twin.id);
  await admin.act('delete', [kept.id]);
  const events = await server.deps.database.orm.select().from(auditEvents);
  expect(events.filter(({ actorId }) => actorId === twin.id)).toMatchObject([{ address: null }]);
});

it("fills gaps in the kept member's auto-reset intervals from the duplicate's", async () => {
  const [kept, twin] = [await someone(), await someone()];
  const set = (id: string, course: number, interval: string) =>
    admin.call('PUT', `/members/${id}/courses/${COURSES[course]!.id}/auto-reset`, { interval });
  await set(kept.id, 0, 'yearly');
  await set(twin.id, 0, 'weekly');
  await set(twin.id, 1, 'never');
  await merge(kept.id, twin.id);
  expect((await recordOf(kept.id)).courses.slice(0, 2)).toMatchObject([
    { autoReset: { interval: 'yearly' } },
    { autoReset: { interval: 'never' } },
  ]);
});

it("carries a team's interval over, unless the kept manager has a team already", async () => {
  const [kept, busy] = [await org.leader('manager'), await org.leader('manager')];
  await admin.act('assign', [(await someone()).id], { managerId: busy.id });
  const intervals = [];
  for (const manager of [kept, busy]) {
    const twin = await org.leader('manager');
    await twin.call('PUT', '/team/auto-reset', { interval: 'none', includesSelf: false });
    await merge(manager.id, twin.id);
    intervals.push((await manager.get('/team')).body.autoReset.interval);
  }
  expect(intervals).toEqual(['none', null]);
});
