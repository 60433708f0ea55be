import { HOUR_MS } from '@cybershield/core';
import { expect, it } from 'vitest';
import { OPERATOR } from '../../platform/audit/record';
import { claim } from '../../../sandbox/lms/vocabulary';
import { BASICS, refusal } from '../../../test/support/api';
import { CONNECTIONS, sharedCampus } from '../../../test/support/lti';
import { changeSubscription } from '../../billing/subscriptions/manual';

const { server, lms, connect } = await sharedCampus();

it('makes one member of a learner, however many launches come at once', async () => {
  const { launch, members, call, learner } = await connect();
  const pages = await Promise.all([launch(), launch(), launch()]);
  for (const { data } of pages)
    expect(data).toMatchObject({ view: 'learner', courseId: BASICS, moduleId: null });
  expect(await members()).toMatchObject([{ name: 'Imogen Hartley', email: learner.email }]);
  expect((await call('GET', '/events')).body.rows[0]).toMatchObject({
    kind: 'learner',
    member: { name: 'Imogen Hartley' },
    problem: null,
  });
});

it('joins a launch to a listed member only where e-mail addresses are trusted', async () => {
  const { org, learners, enter, change, members } = await connect();
  const [untrusted, trusted] = learners;
  for (const { email } of [untrusted!, trusted!])
    await org.learner({ email, name: 'On The Staff List' }).inModule('introduction').pass();
  async function isRecognised(person = trusted) {
    const { courses } = await (await enter(person)).client.getProgress();
    return courses.some(({ completedModules }) => completedModules > 0);
  }

  expect(await isRecognised(untrusted)).toBe(false);
  expect(await members()).toHaveLength(3);
  await change({ trustsEmail: true });
  trusted!.email = trusted!.email.toUpperCase();
  expect(await isRecognised(trusted)).toBe(true);
  expect(await members()).toHaveLength(3);

  // A second user of one LMS is a second person, whatever address they give.
  expect(await isRecognised(Object.assign(learners[2]!, { email: trusted!.email }))).toBe(false);
});

it("opens only learning, even when it is joined to the organisation's admin", async () => {
  const { admin, learner, change, enter, members, asAdmin } = await connect();
  await change({ trustsEmail: true });
  learner.email = admin.email;
  const { page, api, withToken } = await enter();
  learner.familyName = 'Renamed';
  await enter();
  expect(await members()).toEqual([]);
  expect((await asAdmin('GET', '/members')).body.rows).toMatchObject([
    { name: 'Ada Reid', role: 'admin' },
  ]);

  expect(page.headers.getSetCookie().filter((line) => !line.includes('Max-Age=0'))).toEqual([]);
  const callers = [api, await withToken()];
  for (const path of ['/members', CONNECTIONS, '/lti/class'])
    for (const caller of callers) expect([401, 403]).toContain((await caller.get(path)).status);
});

it('tells a learner whom to ask when no seat is left, and still admits those who have one', async () => {
  const { launch, learners, admin, refusalOn, members } = await connect({ seats: 2 });
  for (const person of learners.slice(0, 2)) await launch(person);
  const turnedAway = await launch(learners[2]);
  expect(await refusalOn(turnedAway)).toBe('403 NO_SEATS');
  expect(turnedAway.text).toContain(admin.email);
  expect(await refusalOn(await launch())).toBe('accepted');
  expect(await members()).toHaveLength(2);
});

it('tells everyone whom to ask during a lapse, and lets them back in after it', async () => {
  const { org, launch, enter, learners, teacher, admin, refusalOn } = await connect();
  const teaching = await enter(teacher);
  await enter();
  await changeSubscription(server.deps, OPERATOR, org.id, { endsAt: server.deps.clock() - 1 });

  for (const person of [learners[1], teacher]) {
    const page = await launch(person);
    expect(await refusalOn(page)).toBe('403 SUBSCRIPTION_LAPSED');
    expect(page.text).toContain(admin.email);
  }
  expect((await teaching.api.get('/lti/class')).outcome).toBe('403 SUBSCRIPTION_LAPSED');
  const { page, client } = await enter();
  expect(page.data.askAboutLapse).toEqual([{ name: 'Ada Reid', email: admin.email }]);
  expect(await refusal(client.getProgress())).toBe('403 SUBSCRIPTION_LAPSED');
  expect(await refusal(client.listCertificates())).toBe('accepted');

  await changeSubscription(server.deps, OPERATOR, org.id, { endsAt: null });
  expect(await refusalOn(await launch(learners[1]))).toBe('accepted');
});

it('turns away a deactivated member, and names the admin to nobody unverified', async () => {
  const { enter, launch, act, members, admin, refusalOn } = await connect();
  const { api } = await enter();
  await act('deactivate', (await members())[0].id);
  const page = await launch();
  expect(await refusalOn(page)).toBe('403 MEMBER_DEACTIVATED');
  expect(page.text).toContain(admin.email);
  expect((await api.post('/lti/learner-token')).outcome).toBe('403 MEMBER_DEACTIVATED');

  lms.tamper({ signing: 'stranger' });
  expect((await launch()).text).not.toContain(admin.email);
});

it('lets in a learner with no name or address, and asks for a name before the quiz', async () => {
  lms.switches.isAnonymous = true;
  const { enter, members } = await connect();
  const { client, inModule } = await enter();
  const module = inModule('introduction');
  await module.finishLesson();
  expect(await client.getProgress()).toMatchObject({ needsName: true });
  expect(await refusal(module.startQuiz())).toBe('409 NAME_REQUIRED');

  await client.giveName('Immy Hartley');
  expect(await refusal(module.startQuiz())).toBe('accepted');
  await enter();
  expect(await members()).toMatchObject([{ name: 'Immy Hartley', email: null }]);
});

it('follows a change of name, but never to a blank or "Anonymous"', async () => {
  const { launch, learner, members } = await connect();
  await launch();
  learner.familyName = 'Ŵyn';
  await launch();
  for (const name of [undefined, ' ', 'Anonymous', '$Person.name.full']) {
    lms.tamper({ claims: { name, given_name: undefined, family_name: undefined, email: '' } });
    expect((await launch()).status).toBe(200);
  }
  expect(await members()).toMatchObject([{ name: 'Imogen Ŵyn', email: learner.email }]);
});

it("keeps an LMS's words as data in the launch page", async () => {
  const title = '</script><script>alert(1)</script> $& <!--';
  lms.tamper({ claims: { [claim('resource_link')]: { id: '1', title } } });
  const { data, html } = await (await connect()).launch();
  expect(data.title).toBe(title);
  expect(html).not.toContain('<script>alert');
});

it('renews its token through a working day, and no longer', async () => {
  const { client, api } = await (await connect()).enter();
  await client.getProgress();
  server.wait(8 * HOUR_MS);
  expect(await refusal(client.getProgress())).toBe('accepted');
  server.wait(16 * HOUR_MS);
  expect((await api.post('/lti/learner-token')).outcome).toBe('401 TOKEN_EXPIRED');
});
