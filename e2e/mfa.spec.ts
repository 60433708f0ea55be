import { audit } from './support/audit';
import { expect, test } from './support/hosted';

test('an admin enrols, then logs in with a code and a recovery code @long', async ({
  page,
  org,
  site,
}) => {
  const admin = await org.account({ role: 'admin', enrolled: false });
  const code = site.field('6-digit code');
  const shownSecret = async () => (await page.locator('code').innerText()).replaceAll(' ', '');
  async function logInAgain() {
    await site.button('Logout').click();
    await site.logIn(admin);
    await expect(code).toBeFocused();
  }

  await page.goto('/login');
  await site.logIn(admin);
  await site.button('Set up later').click();
  await site.expectPath('/');
  await page.setViewportSize({ width: 768, height: 720 });
  await expect(site.link('MFA Required')).toBeVisible();
  await expect(site.button('Dark theme')).toBeInViewport({ ratio: 1 });
  await page.goto('/profile');
  await site.expectText('Multi-factor authentication required');
  await audit(page, 'mfa prompt');
  await site.button('Set up now').click();
  const secret = await shownSecret();
  await code.fill('000000');
  await site.expectText('Invalid verification code');
  await audit(page, 'mfa set-up');
  await code.fill(admin.nextCode(secret));
  await expect(site.button('Download')).toBeVisible();
  await page.reload();
  await site.expectTitle('Save your recovery codes');
  await page.goto('/profile');
  await site.button('Show new codes').click();
  const saved = await site.download(site.button('Download'));
  const recoveryCodes = saved.text.match(/^\w{5}-\w{5}$/gm)!;
  expect(recoveryCodes).toHaveLength(10);
  await audit(page, 'recovery codes');
  await site.button('I have saved them').click();
  await site.expectTitle('Your Profile');
  await expect(site.navigation).toHaveText(['Admin', 'Manager', 'Courses', 'Profile']);

  await logInAgain();
  await expect(code).toHaveAttribute('autocomplete', 'one-time-code');
  await audit(page, 'mfa code');
  await code.fill(admin.nextCode(secret).replace(/^.../, '$& '));
  await site.expectTitle('Overview');

  await logInAgain();
  await site.button('Use a recovery code').click();
  await site.fill({ 'Recovery code': recoveryCodes[0].toUpperCase() });
  await page.keyboard.press('Enter');
  await site.expectTitle('Overview');

  await test.step('moves to a new app, then turns MFA off', async () => {
    await page.goto('/mfa-settings');
    await site.expectText('9 left');
    await audit(page, 'mfa settings');
    await site.button('Reconfigure MFA').click();
    await code.fill(admin.nextCode(secret));
    await site.button('Continue').click();
    const newSecret = await shownSecret();
    await code.fill(admin.nextCode(newSecret));
    await site.button('I have saved them').click();
    await site.expectText('10 left');
    await site.button('Disable MFA').click();
    await code.fill(admin.nextCode(newSecret));
    await audit(page, 'mfa disable');
    const disable = page.getByRole('alertdialog').getByRole('button', { name: 'Disable MFA' });
    await page.route('**/mfa/disable', (route) => route.abort(), { times: 1 });
    await disable.click();
    await expect(page.getByRole('alertdialog')).toContainText('Failed to disable MFA');
    await disable.click();
    await expect(site.button('Set up now')).toBeVisible();
  });
});

test('wrong codes lock the step, and cancelling logs out', async ({ page, server, site }) => {
  const quinl = await server.account({ role: 'quinl' });
  const code = site.field('6-digit code');
  await page.goto('/login');
  await site.logIn(quinl);
  await code.fill('12x');
  await code.press('Enter');
  await site.expectText('Please enter a valid 6-digit code');
  for (let attempt = 1; attempt <= 5; attempt += 1) {
    await code.fill('000000');
    await code.press('Enter');
    await site.expectText(`Invalid code. Attempt ${attempt}/5`);
  }
  await site.expectText('Maximum attempts reached.');
  await expect(site.button('Verify')).toBeDisabled();

  await page.reload();
  await code.fill(quinl.nextCode());
  await site.expectText(/Rate limited. Please wait \d+ minutes/);
  await site.button('Cancel').click();
  await site.expectText('Login cancelled');

  server.wait(10 * 60_000);
  await site.logIn(quinl);
  await code.fill(quinl.nextCode());
  await expect(site.navigation).toHaveText(['Quinl', 'Security', 'Courses', 'Profile']);
  await site.expectPath('/dashboard/quinl');
});
