import { newcomer, PASSWORD } from '../apps/server/test/support/accounts';
import { BASICS, refusal, testLearner } from '../apps/server/test/support/api';
import { startServer, type TestServer } from '../apps/server/test/support/server';
import { smtpListener } from '../apps/server/test/support/smtp';
import { deliverDue } from '../apps/server/test/support/deliver';
import { audit } from './support/audit';
import { openAs } from './support/dashboard';
import { expect, test } from './support/hosted';

const newQuinl = async (server: TestServer) =>
  (await server.account({ role: 'quinl', firstName: 'Robin', lastName: 'Ellery' })).signedIn();

test('a quinl looks after users and customers @long', async ({ page, server, org, site }) => {
  const admin = await org.account({ role: 'admin', firstName: 'Zoë', lastName: 'Marsh' });
  const { dialog, openPage, row, figure, confirm, choose } = await openAs(
    page,
    await newQuinl(server),
    `${server.url}/dashboard/quinl`,
  );
  const customer = page.getByRole('button', { name: 'Test Ltd' });
  await site.expectText('Welcome, Robin');
  await openPage('Admin Accounts');
  await customer.click();
  await site.expectText('No linked users for this admin');
  await org.learner({ name: 'Siân Ŵyn' }).passCourse(BASICS);

  await test.step('an employee needs an organisation, a new address and a seat', async () => {
    await openPage('Create User');
    await site.field('Role').selectOption('employee');
    await site.fill({ 'First name': 'Tom', 'Last name': "O'Brien", Email: admin.email });
    await site.button('Create User').click();
    await site.expectText('Choose an organisation');
    await site.fill({ Organisation: 'zoe' });
    await page.getByRole('radio', { name: 'Test Ltd' }).check();
    await site.button('Create User').click();
    await site.expectText('is already a member');
    await audit(page, 'quinl, create user');
    await site.fill({ Email: 'tom@example.com' });
    await site.button('Create User').click();
    await expect(site.field('Email')).toHaveValue('');
    await site.fill({ 'First name': 'Mei', 'Last name': 'Lin', Email: 'mei@example.com' });
    await site.button('Create User').click();
    await expect(page.getByRole('alert')).toContainText(/Failed to create user.*seat/);
    await openPage('User Management');
    await expect(figure('Regular Users')).toContainText('2 employees');
  });

  await test.step('sends a link again', async () => {
    await openPage('Send Verification');
    await expect(site.button('Send Verification (0)')).toBeDisabled();
    await site.button('Select All').click();
    await site.button('Send Verification (1)').click();
    await site.expectToast('Sent verification emails to 1 user(s)');
    expect(await server.mailTo('tom@example.com')).toHaveLength(2);
  });

  await test.step('edits a subscription, but never below the seats in use', async () => {
    await openPage('Admin Accounts');
    await customer.click();
    await expect(row('tom@example.com')).toContainText('Unverified');
    await site.button('Edit subscription').click();
    await site.fill({ Seats: '1' });
    await confirm('Save');
    await expect(dialog).toContainText('2 seats are in use');
    // The browser gives an impossible or unfinished date as an empty one.
    for (const keys of ['31', '02312031']) {
      await site.fill({ Seats: '5', 'Last day (optional)': '' });
      await site.field('Last day (optional)').pressSequentially(keys);
      await (keys === '31' ? page.keyboard.press('Enter') : confirm('Save'));
      await expect(dialog).toContainText('Give a date that exists');
      await confirm('Cancel');
      await site.button('Edit subscription').click();
    }
    // In summer, the end of this day in UTC is the next day in the UK.
    await site.fill({ Seats: '1,200', 'Last day (optional)': '2099-07-31' });
    await confirm('Save');
    await expect(customer).toContainText('2 of 1,200 seats used');
    await page.reload();
    await site.expectText('31 July 2099');
    await audit(page, 'quinl, admin accounts');
  });

  await test.step('reads the charts, and the same figures as tables', async () => {
    await openPage('Analytics');
    await expect(page.getByRole('application')).toHaveCount(4);
    await audit(page, 'quinl, analytics');
    await site.button('Month').click();
    await page.getByRole('switch', { name: 'Show as tables' }).click();
    const rowsOf = (name: string) => page.getByRole('table', { name }).locator('tbody tr');
    await expect(rowsOf('Seats')).toHaveCount(12);
    await expect(rowsOf('Seats').first().getByRole('cell')).toHaveText(['1,200']);
    await expect(rowsOf('Completions').first().getByRole('cell')).toHaveText(['6', '1']);
  });

  await test.step('finds who is active', async () => {
    await openPage('User Management');
    await site.link('Active Users (7d)').click();
    await expect(dialog.getByRole('rowheader')).toHaveText([/Siân Ŵyn/, /Robin Ellery/]);
    await audit(page, 'quinl, active users');
    await dialog.getByRole('searchbox').fill('%');
    await expect(dialog).toContainText('No active users found matching your search');
    await confirm('Close');
    await expect(site.link('Active Users (7d)')).toBeFocused();
  });

  await test.step('resets MFA, and deletes all but the last quinl', async () => {
    await choose('Actions for Zoë Marsh', 'Reset MFA');
    await confirm('Reset MFA');
    await expect(row(admin.email)).not.toContainText('MFA');
    await page.getByLabel("Select Tom O'Brien").check();
    await page.getByLabel('Select Robin Ellery').check();
    await audit(page, 'quinl, users');
    await choose('Actions', 'Delete');
    await expect(dialog).toContainText("Tom O'Brien (tom@example.com)");
    await confirm('Delete');
    await expect(dialog).toContainText('Done for 1 of 2');
    await confirm('OK');
    await site.field('Role').selectOption('employee');
    await expect(page.locator('tbody th')).toHaveText([/Siân Ŵyn/]);
  });

  await test.step('renames an organisation, then deletes it', async () => {
    await openPage('Admin Accounts');
    await customer.click();
    await site.button('Rename').click();
    await site.fill({ 'Organisation name': 'Closing Ltd' });
    await confirm('Save');
    await site.button('Delete organisation').click();
    await site.fill({ 'Organisation name': 'Test Ltd', 'Your password': PASSWORD });
    await confirm('Delete for good');
    await expect(dialog).toContainText('Type Closing Ltd to confirm');
    await site.fill({ 'Organisation name': 'Closing Ltd' });
    await confirm('Delete for good');
    await site.expectText('No admin accounts found');
  });
});

const withMail = test.extend<{ smtp: Awaited<ReturnType<typeof smtpListener>> }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  smtp: async ({}, use) => {
    const smtp = await smtpListener();
    await use(smtp);
    await smtp.close();
  },
  server: async ({ smtp }, use) => {
    const server = await startServer({ forBrowser: true, env: { SMTP_URL: smtp.url } });
    await use(server);
    await server.stop();
  },
});

withMail(
  'a quinl mends the mail and changes the settings',
  async ({ page, server, smtp, site }) => {
    const quinl = await newQuinl(server);
    const waiting = newcomer();
    await quinl.post('/provider/users', waiting);
    await deliverDue(server.deps);
    const url = `${server.url}/dashboard/quinl?tab=settings`;
    const { dialog, row, confirm } = await openAs(page, quinl, url);

    await site.button('Send test email').click();
    await site.expectText('It could not be sent');
    await expect(row(waiting.email)).toContainText('ECONNREFUSED');
    await site.button('Add a link').click();
    await site.fill({ Label: 'Blog', 'Web address': 'http://example.com' });
    await site.button('Save links').click();
    await site.expectText('Give a full https:// address');
    await site.button('Add a testimonial').click();
    await audit(page, 'quinl, settings');

    await smtp.open();
    await site.button(`Retry ${waiting.email}`).click();
    await site.expectText('No failed deliveries');
    await deliverDue(server.deps);
    await site.button('Send test email').click();
    await site.expectText('The mail server accepted it');
    expect(smtp.received).toMatchObject([
      { recipients: [waiting.email] },
      { subject: 'Test email' },
    ]);

    await site.fill({ 'Web address': 'https://example.com/blog', 'Legal name': 'Quay <Ltd>' });
    await site.fill({ Name: 'Ada Reid', 'Terms version': '2' });
    await page.getByLabel('Quote', { exact: true }).fill('It took five minutes.');
    for (const part of ['details', 'links', 'testimonials']) {
      const saved = page.waitForResponse((reply) => reply.request().method() === 'PATCH');
      await site.button(`Save ${part}`).click();
      await saved;
    }
    await site.button('Save terms').click();
    await expect(dialog).toContainText('must accept the terms again');
    expect((await quinl.get('/provider/settings')).body.termsVersion).toBe('1');
    await confirm('Publish and ask everyone');
    await site.expectTitle('Before you continue');

    await page.goto('/');
    await site.expectText('It took five minutes.');
    await expect(page.getByRole('contentinfo')).toContainText('Quay <Ltd>');
    await expect(site.link('Blog')).toHaveAttribute('href', 'https://example.com/blog');
  },
);

test('the security dashboard tells a typo from an alert', async ({ page, server, site }) => {
  const person = await server.account();
  await server.visitor().signIn({ ...person, password: 'a slip' });
  await person.signedIn();
  await page.clock.install();
  const url = `${server.url}/security?tab=alerts`;
  const { openTab, row, figure } = await openAs(page, await newQuinl(server), url);
  await site.expectText('No active security alerts');
  await expect(figure('Failed Logins')).toContainText('Includes 1 typo');

  const fail = (email: string) => server.visitor().signIn({ email, password: 'not the password' });
  await fail('first@example.com');
  await site.button('Refresh').click();
  await expect(figure('Risk Score')).toContainText('35 Low');
  await expect(site.button('Refresh')).toBeEnabled();
  await fail('second@example.com');
  await page.clock.fastForward(30_000);
  await expect(figure('Risk Score')).toContainText('70 High');
  await expect(row('Login refused')).toHaveCount(2);

  await openTab('Recent Events');
  await expect(row('Login refused')).toHaveCount(3);
  await audit(page, 'security');
  await page.getByRole('searchbox').fill(`login refused ${person.email}`);
  await expect(page.locator('tbody th')).toHaveText([/Typo.*Wrong email or password/]);
});

test('an admin connects their site, and finds it in the audit trail', async ({
  page,
  context,
  server,
  org,
  site,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const url = `${server.url}/dashboard/admin?tab=integrations`;
  const { dialog, openPage, row, confirm } = await openAs(page, await org.leader(), url);
  async function copy(button: string) {
    await site.button(button).click();
    return page.evaluate(() => navigator.clipboard.readText());
  }

  await site.fill({ 'Your site’s address': 'https://intranet.example/training' });
  await site.button('Allow origin').click();
  await site.expectText('Give a scheme and a host with no path');
  await site.fill({ 'Your site’s address': 'https://Intranet.example/' });
  await site.button('Allow origin').click();

  await site.button('New key').click();
  await site.fill({ Name: 'Intranet' });
  await confirm('Create key');
  const secret = await copy('Copy key');
  await confirm('I have saved it');
  await expect(row('Intranet')).toContainText('Never');
  await expect(page.getByText(secret)).toBeHidden();
  await testLearner(server.url, secret).getToken();
  await page.reload();
  await expect(row(`Ends in ${secret.slice(-4)}`).last()).not.toContainText('Never');
  await audit(page, 'integrations');

  expect(await copy('Copy: On your server (Express)')).toContain(
    `${server.url}/api/v1/learner-tokens`,
  );
  await site.field('How people log in').selectOption('pop-up');
  await site.field('What they see').selectOption(BASICS);
  await site.expectText(`course="${BASICS}"`);
  expect((await copy('Copy: In your page')).split('\n')).toEqual([
    `<script type="module" src="${server.url}/embed/v1/cyber.js"></script>`,
    `<cyber-course course="${BASICS}" org="${org.id}"></cyber-course>`,
  ]);

  await site.button('Revoke Intranet').click();
  await confirm('Revoke key');
  await expect(row('Intranet')).toContainText('Revoked');
  expect(await refusal(testLearner(server.url, secret).getToken())).toMatch(/^401/);
  await site.button('Remove https://intranet.example').click();
  await confirm('Remove origin');
  await expect(dialog).toBeHidden();

  await openPage('Audit Trail');
  await expect(row('Origin removed')).toContainText('https://intranet.example');
  await expect(row('Member added')).toContainText('API key “Intranet”');
  await audit(page, 'audit trail');
});
