import { expect, it } from 'vitest';
import { BASICS } from '../../../test/support/api';
import { launchBrowser } from '../../../test/support/lms-browser';
import { CONNECTIONS, ONE_MODULE, sharedCampus } from '../../../test/support/lti';

const { lms, otherLms, connect, deliver } = await sharedCampus();

it('accepts each deployment that is listed, with one member across them', async () => {
  const { tool, add, launch, learner, view, change, refusalOn, members } = await connect();
  const deploymentId = lms.addDeployment(tool);
  const second = add({ course: BASICS }, { deploymentId });
  const refused = await launch(learner, second);
  expect(await refusalOn(refused)).toBe('403 DEPLOYMENT_UNKNOWN');
  expect(refused.text).toContain(deploymentId);

  const { platform } = await view();
  await change({ platform: { ...platform, deployments: tool.deployments } });
  expect(await refusalOn(await launch(learner, second))).toBe('accepted');
  expect(await refusalOn(await launch())).toBe('accepted');
  expect(await members()).toHaveLength(1);
});

it('shuts every way in while it is turned off, and sends waiting grades when it is back', async () => {
  const { enter, launch, teacher, activity, learner, change, refusalOn } = await connect({
    content: ONE_MODULE,
  });
  const [learning, teaching] = [await enter(), await enter(teacher)];
  const browser = launchBrowser();
  const halfway = await browser.follow(lms.urls.launch(activity, learner), 'id_token');
  await learning.inModule('introduction').pass();

  const withToken = await learning.withToken();
  await change({ isEnabled: false });
  expect(await refusalOn(await launch())).toBe('403 CONNECTION_OFF');
  expect(await refusalOn(await browser.submit(halfway.form!))).toBe('403 CONNECTION_OFF');
  expect((await learning.api.post('/lti/learner-token')).status).toBe(401);
  expect((await withToken.get('/me/progress')).status).toBe(401);
  expect((await teaching.api.get('/lti/class')).status).toBe(401);
  await deliver();
  expect(lms.gradeOf(activity, learner)).toBeNull();

  await change({ isEnabled: true });
  await deliver();
  expect(lms.gradeOf(activity, learner)).toBe(100);
});

it('keeps members and their work when it is deleted, and finds them when the LMS returns', async () => {
  const first = await connect();
  const learning = await first.enter();
  await learning.inModule('introduction').pass();
  const withToken = await learning.withToken();
  await first.call('DELETE');
  await deliver();
  expect(await first.launch()).toMatchObject({
    status: 400,
    text: expect.stringContaining('not connected'),
  });
  expect((await withToken.get('/me/progress')).status).toBe(401);
  expect((await fetch(first.addresses.keySetUrl)).status).toBe(404);

  const { tool, members } = await connect({ org: first.org });
  const activity = lms.addActivity(
    first.course,
    tool,
    { custom: ONE_MODULE },
    { scoreMaximum: 100 },
  );
  await lms.launch(activity, first.learner);
  await deliver();
  expect(await members()).toMatchObject([{ completedModules: 1 }]);
  expect(lms.gradeOf(activity, first.learner)).toBe(100);
});

it('keeps two organisations on one issuer apart, even in one class', async () => {
  const [ours, theirs] = [await connect({ content: ONE_MODULE }), await connect()];
  const column = { scoreMaximum: 100 };
  const theirActivity = lms.addActivity(ours.course, theirs.tool, { custom: ONE_MODULE }, column);
  await (await ours.enter()).inModule('introduction').pass();
  await ours.enter(ours.learners[1]);
  await ours.enter(ours.learner, theirActivity);
  await deliver();

  expect(await ours.members()).toHaveLength(2);
  expect(await theirs.members()).toMatchObject([{ name: 'Imogen Hartley', completedModules: 0 }]);
  expect(lms.gradeOf(theirActivity, ours.learner)).toBeNull();
  const theirClass = await (await ours.enter(ours.teacher, theirActivity)).api.get('/lti/class');
  expect(theirClass.body.counts).toEqual({ 'not-started': 12, 'in-progress': 0, completed: 0 });
  for (const rest of ['', '/events', '/grades'])
    expect((await theirs.asAdmin('GET', `${CONNECTIONS}/${ours.id}${rest}`)).status).toBe(404);
  const [{ id: gradeId }] = await ours.grades();
  expect((await theirs.call('POST', '/grade-retries', { gradeId })).body).toEqual({ retried: 0 });
});

it("refuses one organisation's id_token at another's login on the same issuer", async () => {
  const [ours, theirs] = [await connect(), await connect()];
  lms.tamper({ claims: { aud: theirs.tool.clientId } });
  expect(await ours.refusalOn(await ours.launch())).toBe('401 CLIENT_UNKNOWN');
  expect((await theirs.call('GET', '/events?show=problems')).body.rows).toEqual([]);
});

it('takes the same sub from two LMSs as two people', async () => {
  const first = await connect({ content: ONE_MODULE });
  const second = await connect({ org: first.org, site: otherLms, content: ONE_MODULE });
  second.learner.id = first.learner.id;
  for (const { change } of [first, second]) await change({ trustsEmail: true });
  second.learner.email = 'another.imogen@harrowmere.example';
  await (await first.enter()).inModule('introduction').pass();
  await second.enter();
  await deliver();

  const done = (await first.members()).map(
    (each: { completedModules: number }) => each.completedModules,
  );
  expect(done.sort()).toEqual([0, 1]);
  expect(lms.gradeOf(first.activity, first.learner)).toBe(100);
  expect(otherLms.gradeOf(second.activity, second.learner)).toBeNull();
  const { counts } = (await (await second.enter(second.teacher)).api.get('/lti/class')).body;
  expect(counts['not-started']).toBe(12);
});
