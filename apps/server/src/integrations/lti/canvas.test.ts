// What Canvas's source says it does, where the standard would let a tool expect otherwise.
import { DAY_MS } from '@cybershield/core';
import { expect, it } from 'vitest';
import { launchBrowser } from '../../../test/support/lms-browser';
import { ONE_MODULE, sharedCampus } from '../../../test/support/lti';

const { server, lms, connect, newConnection, classWith, deliver } = await sharedCampus();

/** A class whose LMS is Canvas. Its connection says so only if it was Canvas that registered. */
async function inCanvas(registeredAs = 'canvas') {
  lms.switches.family = registeredAs;
  const college = await connect({ content: ONE_MODULE });
  lms.switches.family = 'canvas';
  const link = lms.addActivity(college.course, college.tool, { custom: ONE_MODULE });
  lms.calls.length = 0;
  return { ...college, link };
}
const columnCalls = () => lms.calls.filter((call) => call.includes('lineitems'));

it("registers in a frame on the school's own site, which may then frame a launch", async () => {
  lms.switches.family = 'canvas';
  const school = 'https://school.example';
  const { invite, view, refusalOn } = await newConnection();
  const headers = { 'Sec-Fetch-Dest': 'iframe', Referer: `${school}/` };
  const page = await launchBrowser({ headers }).open(lms.registrationUrl(await invite()));
  expect(page.text).toContain('Your LMS is connected');
  expect(page.headers.get('Content-Security-Policy')).toContain('frame-ancestors *');
  expect((await view()).platform.origins).toEqual([school]);

  const tool = Object.assign(lms.state.tools.at(-1)!, { isActive: true });
  const { activity, learner } = classWith(tool);
  const launched = await launchBrowser({ headers }).follow(lms.urls.launch(activity, learner));
  expect(await refusalOn(launched)).toBe('accepted');
});

it.each([
  ['document', 'https://webmail.example/'],
  ['iframe', 'https://a;b.example/'],
  ['iframe', 'android-app://mail/'],
])('learns no site from a registration opened as %s by %s', async (destination, Referer) => {
  const { invite, view } = await newConnection();
  const headers = { 'Sec-Fetch-Dest': destination, Referer };
  await launchBrowser({ headers }).open(lms.registrationUrl(await invite()));
  expect((await view()).platform.origins).toEqual([]);
});

it('treats a link with no assignment as ungraded', async () => {
  const { enter, link, teacher, learner, grades } = await inCanvas();
  expect((await enter(teacher, link)).page.data.isGraded).toBe(false);
  await (await enter(learner, link)).inModule('introduction').pass();
  await deliver();
  expect([columnCalls(), await grades()]).toEqual([[], []]);
});

it('learns the same from one 412 where the connection does not say Canvas', async () => {
  const { enter, link, teacher, learner, grades, view, course, tool } = await inCanvas('other');
  await (await enter(learner, link)).inModule('introduction').pass();
  await deliver();
  expect((await enter(teacher, link)).page.data.isGraded).toBe(false);
  await (await enter(learner, link)).retrain();
  await deliver();
  expect(columnCalls().filter((call) => call.endsWith('412'))).toHaveLength(1);
  expect([await grades(), (await view()).failingGrades]).toEqual([[], 0]);

  const place = { courseId: course.id, toolId: tool.id, resourceLinkId: link.id };
  lms.addLineItem({ ...place, label: 'Training', scoreMaximum: 100 });
  await enter(teacher, link);
  await deliver();
  expect(lms.gradeOf(link, learner)).toBe(100);
});

it('spends one attempt on a completion, dated when it was made however late it arrives', async () => {
  const { enter, activity, learner, grades } = await inCanvas();
  lms.switches.attemptLimit = 1;
  const module = (await enter()).inModule('introduction');
  const last = await module.allButLast();
  await deliver();
  const { completedAt } = (await module.send(last)).state;
  await deliver(DAY_MS);
  const submittedAt = new Date(completedAt!).toISOString();
  expect(lms.scoresIn(activity, learner)).toMatchObject([{ grade: 100, submittedAt }]);
  expect(await grades()).toMatchObject([{ status: 'delivered' }]);
});

it('dates no completion in the future after a clock is put back', async () => {
  const { enter, activity, learner, launch } = await inCanvas();
  server.wait(DAY_MS);
  await (await enter()).inModule('introduction').pass();
  lms.breakCalls(/scores/, 403, 1);
  await deliver();
  server.wait(-DAY_MS);
  await launch();
  await deliver();
  expect(lms.gradeOf(activity, learner)).toBe(100);
});
