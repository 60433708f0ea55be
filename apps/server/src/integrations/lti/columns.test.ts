import { expect, it, onTestFinished } from 'vitest';
import { claim, SCOPE } from '../../../sandbox/lms/vocabulary';
import { BASICS } from '../../../test/support/api';
import { ONE_MODULE, sharedCampus } from '../../../test/support/lti';
import { startServer } from '../../../test/support/server';
import { deliverDue } from '../../../test/support/deliver';

const { server, lms, connect, classWith, deliver } = await sharedCampus();
const college = await connect();
const newClass = () => classWith(college.tool, { content: ONE_MODULE });

it('stops grading the old content when a teacher points an activity at new content', async () => {
  const { enter, activity, learner } = newClass();
  await enter();
  activity.custom = { course: BASICS, module: 'phishing' };
  const { inModule } = await enter();
  for (const moduleId of ['phishing', 'introduction']) {
    await inModule(moduleId).pass();
    await deliver();
    await deliver(60_000);
  }
  expect(lms.scoresIn(activity, learner)).toMatchObject([{ grade: 100 }]);

  activity.custom = ONE_MODULE;
  await enter();
  await deliver();
  expect(lms.scoresIn(activity, learner)).toHaveLength(2);
});

it("fills a column that replaces another with the whole class's grades, at anyone's launch", async () => {
  const { enter, activity, learner, teacher } = newClass();
  await (await enter()).inModule('introduction').pass();
  await deliver();
  const deleted = lms.state.lineItems.pop()!;
  lms.state.lineItems.push({ ...deleted, id: `${deleted.id}-again` });
  for (let visit = 0; visit < 2; visit++) {
    await enter(teacher);
    await deliver();
  }
  expect(lms.scoresIn(activity, learner)).toMatchObject([{ grade: 100 }]);
});

it('makes one column for an activity that came without one, and another if it is deleted', async () => {
  const { enter, course, tool, learners, teacher } = newClass();
  const activity = lms.addActivity(course, tool, { custom: ONE_MODULE });
  const both = learners.slice(0, 2);
  for (const person of both) await (await enter(person, activity)).inModule('introduction').pass();
  await deliver();
  expect(
    lms.state.lineItems.filter(({ resourceLinkId }) => resourceLinkId === activity.id),
  ).toHaveLength(1);
  expect(both.map((person) => lms.gradeOf(activity, person))).toEqual([100, 100]);

  lms.state.lineItems.pop();
  await (await enter(both[0], activity)).retrain();
  await deliver();
  await enter(teacher, activity);
  await deliver();
  expect(both.map((person) => lms.gradeOf(activity, person))).toEqual([100, 100]);
});

it('makes one column when two processes send grades for it at once', async () => {
  const { baseUrl: BASE_URL } = server.deps.settings;
  const env = { BASE_URL, PRIVATE_ORIGINS: lms.origin };
  const twin = await startServer({ dataDir: server.dataDir, clock: server.deps.clock, env });
  onTestFinished(twin.stop);
  const { enter, course, tool, learners } = newClass();
  const activity = lms.addActivity(course, tool, { custom: ONE_MODULE });
  // More than one process takes at a time.
  const five = learners.slice(0, 5);
  for (const person of five) await (await enter(person, activity)).inModule('introduction').pass();
  await Promise.all([deliver(), deliverDue(twin.deps)]);
  expect(
    lms.state.lineItems.filter(({ resourceLinkId }) => resourceLinkId === activity.id),
  ).toHaveLength(1);
  expect(five.map((person) => lms.gradeOf(activity, person))).toEqual(Array(5).fill(100));
});

it("keeps a class's gradebook and list when someone's launch leaves one out", async () => {
  const { enter, activity, learner, teacher } = newClass();
  const teaching = await enter(teacher);
  lms.tamper({ claims: { [claim('namesroleservice', 'nrps')]: undefined } });
  const { inModule } = await enter();
  expect((await teaching.api.get('/lti/class')).body).toMatchObject({ total: 12 });

  lms.tamper({ claims: { [claim('endpoint', 'ags')]: undefined } });
  await enter(teacher);
  await inModule('introduction').pass();
  await deliver();
  expect(lms.gradeOf(activity, learner)).toBe(100);
});

it('sends nothing, and tells the teacher, until the LMS takes grades', async () => {
  const { enter, tool, teacher, grades, activity, learner } = await connect({
    content: ONE_MODULE,
  });
  tool.scopes = [SCOPE.roster];
  await (await enter()).inModule('introduction').pass();
  lms.calls.length = 0;
  await deliver();
  expect([lms.calls, await grades()]).toEqual([[], []]);
  expect((await enter(teacher)).page.data.isGraded).toBe(false);

  tool.scopes = Object.values(SCOPE);
  await enter(teacher);
  await deliver();
  expect(lms.gradeOf(activity, learner)).toBe(100);
});
