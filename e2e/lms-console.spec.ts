import { BASICS, learnerWith } from '../apps/server/test/support/api';
import { startLms, type TestLms } from '../apps/server/test/support/lms';
import { startServer } from '../apps/server/test/support/server';
import { deliverDue } from '../apps/server/test/support/deliver';
import { audit } from './support/audit';
import { openAs } from './support/dashboard';
import { expect, test as hosted } from './support/hosted';

const test = hosted.extend<{ lms: TestLms }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  lms: async ({}, use) => {
    const lms = await startLms();
    await use(lms);
    await lms.stop();
  },
  server: async ({ lms }, use) => {
    const server = await startServer({ forBrowser: true, env: { PRIVATE_ORIGINS: lms.origin } });
    await use(server);
    await server.stop();
  },
});

const SECTION = '/dashboard/admin?tab=integrations&section=lms';

test('an admin connects an LMS, mends a launch and a grade, and merges a duplicate @long', async ({
  page,
  server,
  site,
  lms,
}) => {
  const org = await server.organisation(5);
  const learner = lms.learners[0]!;
  await org.learner({ name: 'Immy Hartley', externalId: 'staff-4' }).getToken();
  const admin = await org.leader();
  const { dialog, openTab, lookAt, confirm, choose, figure } = await openAs(
    page,
    admin,
    server.url + SECTION,
  );

  const tool = await test.step('the page notices the LMS register', async () => {
    await site.expectText('No LMS is connected');
    await site.button('Connect an LMS').click();
    await site.fill({ Name: 'Staff Moodle' });
    await confirm('Continue');
    await site.button('Get the address').click();
    const address = await page.getByRole('figure').locator('code').innerText();
    await fetch(address);
    await site.expectText('does nothing when opened in a browser');
    await audit(page, 'lms address');
    const { tool } = await lms.register(address);
    await site.expectText('Your LMS has registered');
    await site.expectText('Pending until it is activated');
    return Object.assign(tool!, { isActive: true });
  });

  const deploymentId = lms.addDeployment(tool);
  const details = {
    title: 'Basics',
    custom: { course: BASICS, module: 'introduction' },
    deploymentId,
  };
  const activity = lms.addActivity(lms.course, tool, details, { scoreMaximum: 100 });

  await test.step('a reference leads to the fix, which is a second deployment', async () => {
    const [, reference] = /Reference: (\S+)/.exec((await lms.launch(activity, learner)).text)!;
    await site.fill({ 'Search by reference or name': reference! });
    const found = page.getByRole('list', { name: 'Launches' }).getByRole('listitem');
    await expect(found).toHaveText([new RegExp(`${deploymentId}.*Fix: .*deployment IDs`)]);

    await openTab('Settings');
    await page.getByLabel('Deployment IDs').fill(tool.deployments.join('\n'));
    await site.button('Save details').click();
    await site.expectToast('Details saved');
    await site.button('Replace key').click();
    await confirm('Replace key');
    await site.expectText('A new key takes over');
    await audit(page, 'lms settings');
  });

  await test.step('a refused grade is explained, and sent again', async () => {
    const { pass } = (await lms.launch(activity, learner)).data;
    const launched = server.visitor({ Authorization: `Bearer ${pass}` });
    const getToken = async () => (await launched.post('/lti/learner-token')).body.token;
    await learnerWith(server.url, getToken).inModule('introduction').pass();
    lms.breakCalls(/scores/, 403, 1);
    await deliverDue(server.deps);
    await openTab('Grades');
    await site.expectText('The LMS refused the grade');
    await audit(page, 'lms grades');
    await site.button('Retry Basics for Imogen Hartley').click();
    await site.expectToast('Sending 1 grade again');
    await deliverDue(server.deps);
    await expect(page.getByRole('list', { name: 'Grades' })).toContainText('Delivered');
    expect(lms.gradeOf(activity, learner)).toBe(100);
  });

  await test.step('two records become one, with both ways in and one seat', async () => {
    await site.link('Imogen Hartley').click();
    await site.expectTitle('Imogen Hartley');
    await choose('Actions', 'Merge with a duplicate');
    await confirm('Merge records');
    await expect(dialog).toContainText('Choose their other record');
    await site.fill({ 'Their other record': 'hartley' });
    await dialog.getByRole('radio', { name: /^Immy Hartley/ }).check();
    await expect(dialog.getByRole('radio', { name: 'Keep Immy Hartley' })).toBeChecked();
    await audit(page, 'merge');
    await confirm('Merge records');
    await site.expectTitle('Immy Hartley');
    await site.expectText('Known there as staff-4');
    await site.expectText(`LMS at ${new URL(lms.origin).host}`);
    await site.expectText('1 of 22');
    await site.link('Back to the dashboard').click();
    await lookAt('Overview', () => expect(figure('Seats used')).toContainText('1 of 5'));
  });

  await test.step('turned off, it refuses launches until it is on again', async () => {
    await choose('Actions', 'Turn off');
    await confirm('Turn off');
    await site.expectText('This connection is turned off');
    expect((await lms.launch(activity, learner)).text).toContain('turned off');
    await site.button('Turn on').click();
    await site.expectToast('Connection turned on');
    expect((await lms.launch(activity, learner)).data).toMatchObject({ view: 'learner' });
  });
});

test('an admin enters the details by hand, trusts the addresses, and deletes it', async ({
  page,
  server,
  site,
  lms,
}) => {
  const org = await server.organisation(1);
  const learner = lms.learners[0]!;
  await org.learner({ email: learner.email }).getToken();
  const { openTab, confirm, choose, row } = await openAs(
    page,
    await org.leader(),
    server.url + SECTION,
  );
  await site.button('Connect an LMS').click();
  await site.field('Kind of LMS').selectOption('Canvas');
  await site.fill({ Name: 'College' });
  await confirm('Continue');
  await openTab('By hand');
  await page.getByText('Show the JSON').click();
  const json = JSON.parse(await page.locator('details code').innerText());
  const tool = lms.addTool({
    ...{ loginUrl: json.oidc_initiation_url, targetUrl: json.target_link_uri },
    keysUrl: json.public_jwk_url,
  });

  await test.step('the preset fills the gaps, and a refusal stands beside its field', async () => {
    const { issuer, authUrl, tokenUrl, keysUrl } = lms.platform;
    await site.fill({ Issuer: issuer, 'Your Canvas address': 'college.example' });
    await expect(site.field('Key set URL')).toHaveValue(/sso\.canvaslms\.com/);
    await expect(site.field('Issuer')).toHaveValue(issuer);
    await site.fill({ 'Client ID': tool.clientId, 'Authentication URL': authUrl });
    await site.fill({ 'Access token URL': 'token.php', 'Key set URL': keysUrl });
    await site.button('Connect').click();
    await expect(site.field('Access token URL')).toBeFocused();
    await site.expectText('Enter a whole address');
    await audit(page, 'lms by hand');
    await site.fill({ 'Access token URL': tokenUrl });
    await site.button('Connect').click();
    await site.expectText('Needs a deployment ID');
  });

  await test.step('with trust, someone who is listed needs no second seat', async () => {
    await openTab('Settings');
    await page.getByLabel('Deployment IDs').fill(tool.deployments[0]!);
    await site.button('Save details').click();
    await site.expectToast('Details saved');
    const activity = lms.addActivity(lms.course, tool, { custom: { course: BASICS } });
    expect((await lms.launch(activity, learner)).text).toContain('seats are all taken');
    await page.getByRole('switch', { name: 'Trust this LMS' }).click();
    await site.expectToast('Setting saved');
    expect((await lms.launch(activity, learner)).data).toMatchObject({ view: 'learner' });
  });

  await site.link('All connections').click();
  await expect(row('College')).toContainText('1 problem in 24 hours');
  await audit(page, 'lms list');
  await site.link('College').click();
  await choose('Actions', 'Delete');
  await confirm('Delete connection');
  await site.expectText('No LMS is connected');
});
