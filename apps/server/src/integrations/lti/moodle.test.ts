// What Moodle 4.5 was seen to do, where the standard would let a tool expect otherwise.
import { expect, it, onTestFinished } from 'vitest';
import { ONE_MODULE, sharedCampus } from '../../../test/support/lti';

const { server, lms, connect, newConnection, classWith, deliver } = await sharedCampus();
lms.switches.family = 'moodle';
const college = await connect();

it('tells the administrator that teachers see the tool only once it is in the activity chooser', async () => {
  const pageFrom = async (family: string) => {
    lms.switches.family = family;
    return (await lms.register(await (await newConnection()).invite())).page.text;
  };
  expect(await pageFrom('moodle')).toMatch(/Activate.*activity chooser/);
  expect(await pageFrom('stand-in')).not.toContain('activity chooser');
});

it('makes no column where the teacher has turned grades off, and fills the one they turn on', async () => {
  const { enter, course, tool, teacher, learner } = classWith(college.tool);
  const activity = lms.addActivity(course, tool, { custom: ONE_MODULE });
  const columns = lms.state.lineItems.length;
  await (await enter(learner, activity)).inModule('introduction').pass();
  await deliver();
  expect(lms.state.lineItems).toHaveLength(columns);
  expect((await enter(teacher, activity)).page.data.isGraded).toBe(false);

  const place = { courseId: course.id, toolId: tool.id, resourceLinkId: activity.id };
  lms.addLineItem({ ...place, label: 'Training', scoreMaximum: 100 });
  await enter(teacher, activity);
  await deliver();
  expect(lms.gradeOf(activity, learner)).toBe(100);
});

it("sends one person's grades in turn, since two at once collide over their course total", async () => {
  const { enter, add, learner, activity } = classWith(college.tool, { content: ONE_MODULE });
  const another = add(ONE_MODULE);
  await enter(learner, another);
  await (await enter()).inModule('introduction').pass();
  const { deps } = server;
  const { fetch } = deps;
  onTestFinished(() => void (deps.fetch = fetch));
  const order: string[] = [];
  deps.fetch = (url, outgoing) => {
    if (!url.includes('/scores')) return fetch(url, outgoing);
    order.push('sent');
    return fetch(url, outgoing).finally(() => order.push('answered'));
  };
  await deliver();
  expect(order).toEqual(['sent', 'answered', 'sent', 'answered']);
  expect([activity, another].map((each) => lms.gradeOf(each, learner))).toEqual([100, 100]);
});

it('gives a preview and no seat to a teacher who has switched role to student', async () => {
  const { launch, teacher } = classWith(college.tool);
  const before = await college.members();
  teacher.launchRoles = ['Learner'];
  expect((await launch(teacher)).data.view).toBe('preview');
  expect(await college.members()).toEqual(before);
});

it('admits a new learner when the class list fails, and a known one without asking for it', async () => {
  const { launch } = classWith(college.tool);
  lms.breakCalls(/memberships/, 500);
  expect((await launch()).data.view).toBe('learner');
  await deliver(120_000);
  lms.calls.length = 0;
  expect((await launch()).data.view).toBe('learner');
  expect(lms.calls.filter((call) => call.includes('memberships'))).toEqual([]);
});

it('leaves a non-editing teacher, who is listed as a learner, out of their own class', async () => {
  const { enter, course, learners } = classWith(college.tool);
  const assistant = lms.enrol(course, 'Sam Lee', { launchRoles: ['Instructor'] });
  const { body } = await (await enter(assistant)).api.get('/lti/class');
  expect(body.total).toBe(learners.length);
});
