import { DAY_MS } from '@cybershield/core';
import { expect, it } from 'vitest';
import { dayInWords, dayOf } from '../../people/calendar/calendar';
import { BASICS, COURSES } from '../../../test/support/api';
import { ONE_MODULE, sharedCampus } from '../../../test/support/lti';

const { server, lms, connect, deliver } = await sharedCampus();
const MODULES = COURSES[0]!.modules.map(({ id }) => id);
const today = () => dayInWords(dayOf(server.deps.clock(), 'Europe/London'));

it('sends nothing for a course until its last module is passed', async () => {
  const { enter, launch, activity, learner, grades, call } = await connect();
  const { inModule, passCourse } = await enter();
  await inModule('incidents').pass();
  await passCourse(BASICS, 1, 1);
  await launch();
  expect((await call('POST', '/grade-retries')).body).toEqual({ retried: 0 });
  await deliver();
  expect([lms.scoresIn(activity, learner), await grades()]).toEqual([[], []]);

  await inModule(MODULES.at(-1)!).pass();
  await deliver();
  expect(lms.scoresIn(activity, learner)).toMatchObject([
    { grade: 100, activityProgress: 'Completed' },
  ]);
  expect(await grades()).toMatchObject([{ status: 'delivered', score: 100, problem: null }]);
});

it('grades a single module only for a pass, on the scale of its column', async () => {
  const { enter, course, tool, learner } = await connect();
  const activity = lms.addActivity(course, tool, { custom: ONE_MODULE }, { scoreMaximum: 10 });
  const module = (await enter(learner, activity)).inModule('introduction');
  await module.send(await module.allButLast(3));
  await deliver();
  expect(lms.scoresIn(activity, learner)).toEqual([]);

  for (const answer of await module.startQuiz()) await module.send(answer);
  await deliver();
  expect(lms.scoresIn(activity, learner)).toMatchObject([{ grade: 10 }]);
});

it('grades an activity that names no course once all of them are complete', async () => {
  const { enter, activity, learner } = await connect({ content: { unknown: '$Canvas.user.id' } });
  const { passCourse } = await enter();
  const grades = [];
  for (const { id } of COURSES) {
    await passCourse(id);
    await deliver();
    grades.push(lms.gradeOf(activity, learner));
  }
  expect(grades).toEqual([null, null, 100]);
});

it('sends a completion from elsewhere at the first launch, and not again at the next', async () => {
  const { org, change, launch, activity, learner } = await connect({ content: ONE_MODULE });
  await change({ trustsEmail: true });
  await org.learner({ email: learner.email }).inModule('introduction').pass();
  for (let visit = 0; visit < 2; visit++) {
    await launch();
    await deliver();
    expect(lms.scoresIn(activity, learner)).toMatchObject([{ grade: 100 }]);
  }
});

it('leaves a grade as it is through a reset, and sends a new one when retraining ends', async () => {
  const { enter, launch, act, members, grades, activity, learner } = await connect();
  await (await enter()).passCourse(BASICS);
  const first = { grade: 100, comment: `Completed on ${today()}` };
  await deliver();
  await act('reset-progress', (await members())[0].id);
  server.wait(2 * DAY_MS);

  const { inModule, passCourse } = await enter();
  await passCourse(BASICS, 2, 1);
  await launch();
  await deliver();
  expect(lms.scoresIn(activity, learner)).toMatchObject([first]);

  await inModule(MODULES.at(-1)!, 2).pass();
  const second = { grade: 100, comment: `Completed on ${today()}` };
  expect(await grades()).toMatchObject([{ status: 'waiting' }]);
  await deliver();
  expect(lms.scoresIn(activity, learner)).toMatchObject([first, second]);
  expect(await grades()).toMatchObject([{ status: 'delivered' }]);
});

it('sends nothing for a quiz that is passed again with no reset', async () => {
  const { enter, activity, learner } = await connect({ content: ONE_MODULE });
  const module = (await enter()).inModule('introduction');
  await module.pass();
  await deliver();
  for (const answer of await module.startQuiz()) await module.send(answer);
  await deliver();
  expect(lms.scoresIn(activity, learner)).toHaveLength(1);
});

it('sends retraining that follows a completion made while the clock was ahead', async () => {
  const { enter, activity, learner } = await connect({ content: ONE_MODULE });
  server.wait(365 * DAY_MS);
  await (await enter()).inModule('introduction').pass();
  await deliver();
  server.wait(-365 * DAY_MS);
  await (await enter()).retrain();
  await deliver();
  expect(lms.scoresIn(activity, learner)).toHaveLength(2);
});

it('still delivers a grade that was waiting at a reset, and starts a new activity afresh', async () => {
  const { enter, add, act, members, activity, learner } = await connect({ content: ONE_MODULE });
  await (await enter()).inModule('introduction').pass();
  await act('reset-progress', (await members())[0].id);
  const nextYear = add(ONE_MODULE);
  await enter(learner, nextYear);
  await deliver();
  expect([activity, nextYear].map((each) => lms.gradeOf(each, learner))).toEqual([100, null]);
});

it('grades the course that two members have completed between them, once they are merged', async () => {
  const { org, enter, members, asAdmin, activity, learner } = await connect();
  await (await enter()).inModule(MODULES.at(-1)!).pass();
  const [{ id: duplicateId }] = await members();
  const onIntranet = org.learner();
  await onIntranet.passCourse(BASICS, 1, 1);
  await asAdmin('POST', `/members/${(await org.memberOf(onIntranet)).id}/merge`, { duplicateId });
  await deliver();
  expect(lms.scoresIn(activity, learner)).toMatchObject([{ grade: 100 }]);
});

it('sends nothing for an earlier pass that a merge brings, and goes on grading an open launch', async () => {
  const { org, enter, launch, members, asAdmin, activity, learner } = await connect({
    content: ONE_MODULE,
  });
  const { inModule, retrain } = await enter();
  const [{ id: duplicateId }] = await members();
  const onIntranet = org.learner();
  await onIntranet.inModule('introduction').pass();
  await inModule('introduction').pass();
  await deliver();
  await asAdmin('POST', `/members/${(await org.memberOf(onIntranet)).id}/merge`, { duplicateId });
  await launch();
  await deliver();
  expect(lms.scoresIn(activity, learner)).toHaveLength(1);

  await retrain();
  await deliver();
  expect(lms.scoresIn(activity, learner)).toHaveLength(2);
});
