import { expect, it } from 'vitest';
import { claim } from '../../../sandbox/lms/vocabulary';
import { BASICS, COURSES } from '../../../test/support/api';
import { launchBrowser } from '../../../test/support/lms-browser';
import { sharedCampus } from '../../../test/support/lti';

const { lms, connect, holding, deliver } = await sharedCampus();
const college = await connect();
const { tool, teacher, learner } = college;
const openPicker = (deployment?: string) =>
  launchBrowser().follow(lms.urls.picker(tool, teacher, deployment));

/** Gives the activities that the LMS made of these choices. */
async function choose(items: object[], deployment?: string) {
  const known = lms.state.activities.length;
  const { api } = holding(await openPicker(deployment));
  const { returnUrl, jwt: JWT } = (await api.post('/lti/links', { items })).body;
  expect((await launchBrowser().open(returnUrl, { JWT })).text).toContain('Activities added');
  return lms.state.activities.slice(known);
}

it('gives a teacher a picker that takes no seat, and opens nothing else', async () => {
  const { page, api } = holding(await openPicker());
  expect(page.data).toMatchObject({ view: 'picker', acceptsMany: true });
  expect(await college.members()).toEqual([]);
  expect((await api.get('/lti/class')).status).toBe(403);
  expect((await api.post('/lti/learner-token')).status).toBe(403);
});

it('adds a course and a module at once, each with a column that its own work fills', async () => {
  const added = await choose([{ courseId: BASICS }, { courseId: BASICS, moduleId: 'phishing' }]);
  expect(added).toMatchObject([
    { title: 'CyberShield Basics', url: college.addresses.launchUrl, custom: { course: BASICS } },
    { custom: { course: BASICS, module: 'phishing' } },
  ]);
  expect(lms.state.lineItems.slice(-2).map(({ label }) => label)).toEqual(
    added.map(({ title }) => title),
  );

  await college.enter(learner, added[0]);
  const { page, inModule } = await college.enter(learner, added[1]);
  expect(page.data).toMatchObject({ courseId: BASICS, moduleId: 'phishing' });
  const grades = () => added.map((activity) => lms.gradeOf(activity, learner));
  await inModule('phishing').pass();
  await deliver();
  expect(grades()).toEqual([null, 100]);
  for (const { id } of COURSES[0]!.modules) if (id !== 'phishing') await inModule(id).pass();
  await deliver();
  expect(grades()).toEqual([100, 100]);
});

it('takes one choice where the LMS takes one, and none as a cancellation', async () => {
  lms.switches.acceptsMultiple = false;
  const { page, api } = holding(await openPicker());
  expect(page.data.acceptsMany).toBe(false);
  const items = [{ courseId: BASICS }, { courseId: 'cybershield-business' }];
  expect((await api.post('/lti/links', { items })).outcome).toBe('400 INVALID_REQUEST');
  expect(await choose(items.slice(1))).toHaveLength(1);
  expect(await choose([])).toEqual([]);
});

it('signs no link to content that does not exist', async () => {
  const { api } = holding(await openPicker());
  for (const item of [{ courseId: 'knitting' }, { courseId: BASICS, moduleId: 'incidents' }])
    expect((await api.post('/lti/links', { items: [item] })).status).toBe(404);
});

it('replies under the deployment that asked', async () => {
  const deploymentId = lms.addDeployment(tool);
  const { platform } = await college.view();
  await college.change({ platform: { ...platform, deployments: tool.deployments } });
  expect(await choose([{ courseId: BASICS }], deploymentId)).toMatchObject([{ deploymentId }]);
});

it.each([
  [undefined, '400 REQUEST_INVALID'],
  [
    { deep_link_return_url: 'javascript:alert(1)', accept_types: ['ltiResourceLink'] },
    '400 REQUEST_INVALID',
  ],
  [{ deep_link_return_url: lms.url, accept_types: ['file'] }, '400 MESSAGE_UNSUPPORTED'],
])('refuses a request whose settings cannot be answered (%#)', async (settings, outcome) => {
  lms.tamper({ claims: { [claim('deep_linking_settings', 'dl')]: settings } });
  expect(await college.refusalOn(await openPicker())).toBe(outcome);
});
