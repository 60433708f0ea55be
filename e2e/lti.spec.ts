import { OPERATOR } from '../apps/server/src/platform/audit/record';
import { members } from '../apps/server/src/people/members/tables';
import { BASICS, COURSES, learnerWith } from '../apps/server/test/support/api';
import { brandAsFinch, FINCH } from '../apps/server/test/support/brand';
import { launchBrowser } from '../apps/server/test/support/lms-browser';
import { changeSubscription } from '../apps/server/src/billing/subscriptions/manual';
import { deliverDue } from '../apps/server/test/support/deliver';
import { audit } from './support/audit';
import { expectFinch } from './support/brand';
import { expect } from './support/fixtures';
import { frameIn, keptBy, test, toolIn } from './support/lms';

const MINUTE = 60_000;
const [basics, nextCourse] = [COURSES[0]!, COURSES[1]!];
const module = basics.modules[0]!;

test('with third-party cookies blocked, training goes from registration to the gradebook', async ({
  page,
  server,
  lms,
  invitation,
  driver,
}) => {
  const tool = toolIn(page);
  const button = (name: string) => tool.getByRole('button', { name, exact: true });
  const check = async (name: string) => audit(page, name, await frameIn(page));
  const { teacher, learners, state } = lms;
  const learner = learners[0]!;

  await test.step('an administrator pastes one address', async () => {
    // As in Canvas, the page that frames the registration is not at the issuer's address.
    await page.goto(lms.urls.admin.replace('localhost', '127.0.0.1'));
    await page.getByLabel('Registration address').fill(invitation);
    await page.getByRole('button', { name: 'Register' }).click();
    await button('Finish').click();
    await page.getByRole('button', { name: 'Activate' }).click();
    await expect(page.getByText('Active', { exact: true })).toBeVisible();
  });

  await test.step('a teacher cancels, then adds a course and a module at once', async () => {
    const addActivity = page.getByRole('link', { name: /^Add activity/ });
    const modules = tool.getByText(`Single modules of ${basics.title}`);
    const choice = (role: 'radio' | 'checkbox', name: string) =>
      tool.getByRole(role, { name, exact: true });
    lms.switches.acceptsMultiple = false;
    await page.goto(lms.urls.course(teacher));
    await addActivity.click();
    await expect(button('Add activity')).toBeDisabled();
    await choice('radio', basics.title).check();
    await choice('radio', nextCourse.title).check();
    await expect(tool.getByRole('status')).toHaveText('1 selected');
    await button('Cancel').click();
    await expect(page.getByText('There are no activities yet.')).toBeVisible();

    lms.switches.acceptsMultiple = true;
    await addActivity.click();
    await choice('checkbox', nextCourse.title).check();
    await modules.click();
    await choice('checkbox', module.title).check();
    await check('lti picker');
    await button('Add 2 activities').click();
    await expect(page.getByRole('main').locator('li a')).toHaveText([
      module.title,
      nextCourse.title,
    ]);
  });
  const activity = state.activities[0]!;

  await test.step('a learner passes, in a frame that fits, though their token runs out', async () => {
    await page.goto(lms.urls.activity(activity, learner));
    await driver.expectStep(module.steps[0]!.id);
    const frame = await frameIn(page);
    expect(await keptBy(frame)).toEqual(['partitioned']);
    await expect(tool.locator('[part=sidebar], #launch-data')).toHaveCount(0);
    await check('lti learner');
    await button('Full screen').click();
    await expect(page.locator('#tool:fullscreen')).toBeVisible();
    await button('Exit full screen').click();
    await driver.finishLesson(module);
    server.wait(20 * MINUTE);
    await driver.takeQuiz(module);
    await driver.expectPass();
    const slack = () => innerHeight - document.body.getBoundingClientRect().height;
    await expect.poll(async () => Math.floor(await frame.evaluate(slack))).toBe(0);

    await deliverDue(server.deps);
    await page.getByRole('link', { name: 'Gradebook' }).click();
    await expect(page.getByRole('cell')).toHaveText(['100 Completed', 'No grade']);
  });

  await test.step('the teacher sees the whole class, and previews without a seat', async () => {
    const names = tool.getByRole('rowheader');
    await page.goto(lms.urls.activity(activity, teacher));
    await expect(names).toHaveCount(learners.length);
    await expect(tool.getByRole('row').last()).toContainText(
      /Imogen Hartley.*Complete.*100%.*100 of 100/,
    );
    await check('lti class');
    await tool.getByLabel('Filter by progress').selectOption('Not Started');
    await button('Name').click();
    await button('Name').click();
    await tool.getByLabel('Search by name').fill('ar');
    await expect(names).toHaveText(['Tariq Mahmood', 'Marta Kowalczyk', 'Ffion Parry']);

    await button('Preview as a learner').click();
    await expect(tool.getByText('Preview: nothing that you do here is saved.')).toBeVisible();
    await driver.expectStep(module.steps[0]!.id);
    await check('lti preview');
    await driver.forward().click();
    await driver.expectStep(module.steps[1]!.id);
    await button('Back to class progress').click();
    await expect(names).toHaveCount(3);
    const everyone = await server.deps.database.orm.select().from(members);
    const seated = everyone.filter(({ role }) => role !== 'admin');
    expect(seated.map(({ name }) => name)).toEqual(['Imogen Hartley']);
  });

  await test.step('a class list that fails is explained, and so is a launch that has run out', async () => {
    server.wait(2 * MINUTE);
    lms.breakCalls(/memberships/, 403);
    await page.goto(lms.urls.activity(state.activities[1]!, teacher));
    await expect(tool.getByText('Only those who have opened this are listed')).toBeVisible();
    await expect(tool.getByText('Nobody has opened this yet')).toBeVisible();
    await check('lti class list refused');
    server.wait(180 * MINUTE);
    await button('Refresh').click();
    await expect(tool.getByRole('alert')).toContainText('open it again');
    await check('lti ended');
  });
});

test.describe('where a frame may keep no cookie at all', () => {
  test.use({ blocksPartitioned: true });

  test("a launch uses the LMS's storage or a new window, and no other site may frame it", async ({
    page,
    server,
    lms,
    org,
    host,
    invitation,
    driver,
  }) => {
    await brandAsFinch(await org.leader());
    const tool = Object.assign((await lms.register(invitation)).tool!, { isActive: true });
    const activity = lms.addActivity(lms.course, tool, { custom: { course: BASICS } });
    const learner = lms.learners[0]!;
    const address = lms.urls.activity(activity, learner);
    // Moodle's frame keeps its own height.
    Object.assign(lms.switches, { isAnonymous: true, resizesFrames: false });

    for (const storage of ['parent', 'frame'] as const) {
      lms.switches.storage = storage;
      await page.goto(address);
      await driver.expectStep(module.steps[0]!.id);
      expect(await keptBy(await frameIn(page))).toEqual([]);
    }
    await expectFinch(toolIn(page));
    await audit(page, 'lti whole course', await frameIn(page));

    await test.step('another site that frames the launch is refused', async () => {
      lms.switches.storage = 'none';
      const { form } = await launchBrowser().follow(
        lms.urls.launch(activity, learner),
        'login_hint',
      );
      const login = `${form!.action}&${new URLSearchParams(form!.fields)}`;
      host.serve({ body: `<iframe id="tool" title="Training" src="${login}"></iframe>` });
      await page.goto(host.url);
      await expect(toolIn(page).getByText(`The site was "${host.url}"`)).toBeVisible();
      // One that hides who it is gets no further, since the browser holds it to the page's policy.
      const { headers } = await lms.launch(activity, learner);
      const policy = headers.get('Content-Security-Policy')!.split('; ');
      expect(policy).toContain(`frame-ancestors ${lms.origin}`);
    });

    await test.step('someone who came with no name is asked for one, in a window of their own', async () => {
      const { pass } = (await lms.launch(activity, learner)).data;
      const launched = server.visitor({ Authorization: `Bearer ${pass}` });
      const getToken = async () => (await launched.post('/lti/learner-token')).body.token;
      await learnerWith(server.url, getToken).inModule(module.id).finishLesson();
      lms.switches.storage = 'silent';
      await page.goto(address);
      const link = toolIn(page).getByRole('link', { name: 'Open in a new window' });
      await expect(link).toBeVisible();
      await expect(toolIn(page).getByRole('banner')).toHaveText(FINCH.productName);
      await audit(page, 'lti new window', await frameIn(page));
      const [window] = await Promise.all([page.context().waitForEvent('page'), link.click()]);
      await window.getByLabel('Full name').fill('Ada Okafor');
      await window.getByRole('button', { name: 'Save and start quiz' }).click();
      await expect(window.locator('[data-question]')).toBeVisible();
      const everyone = await server.deps.database.orm.select().from(members);
      expect(everyone.map(({ name }) => name)).toContain('Ada Okafor');

      server.wait(13 * 60 * MINUTE);
      await window.locator('[data-option]').first().click();
      await expect(window.getByRole('alert')).toContainText('last step that was saved');
    });

    await test.step('after a lapse, the learner is told whom to ask', async () => {
      await changeSubscription(server.deps, OPERATOR, org.id, { endsAt: server.deps.clock() - 1 });
      lms.switches.storage = 'parent';
      await page.goto(address);
      await expect(toolIn(page).getByRole('heading', { name: 'Access changed' })).toBeVisible();
      // One admin connected the LMS, and another set the brand.
      await expect(toolIn(page).locator('a[href^="mailto:"]:visible')).toHaveCount(2);
      await audit(page, 'lti lapsed', await frameIn(page));
    });
  });
});
