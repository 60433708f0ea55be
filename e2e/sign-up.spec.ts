import { HOUR_MS } from '@cybershield/core';
import { PASSWORD, registration } from '../apps/server/test/support/accounts';
import { audit } from './support/audit';
import { expect, test } from './support/hosted';

const NEW_PASSWORD = 'heron bicycle thimble';

test('a visitor registers, verifies and logs in', async ({ page, server, site }) => {
  const [email, firstName, lastName] = ['li@staff.example', '李', "O'Brien <script>x()</script>"];
  await page.goto('/register?redirectTo=/profile/settings');
  await site.button('Create Account').click();
  await expect(site.field('First name')).toBeFocused();
  await site.expectText('First name must be at least 2 characters.');
  await site.expectText('You must accept the privacy policy.');
  await site.fill({ Password: 'Password1!', 'Confirm password': 'other' });
  await site.expectText('Password contains common weak patterns');
  await site.expectText("Passwords don't match");
  await site.expectText('Strength: weak');
  await expect(site.field('Analytics')).not.toBeChecked();
  await audit(page, 'register, with faults');

  await site.fill({ 'First name': firstName, 'Last name': lastName, Email: ' Li@Staff.Example ' });
  await site.fill({ Password: PASSWORD, 'Confirm password': PASSWORD });
  await site.expectText('Strength: strong');
  for (const box of await page.getByLabel('I accept').all()) await box.check();
  await site.button('Create Account').click();
  await site.expectTitle('Registration submitted');
  await audit(page, 'registered');
  const [{ link }] = await server.mailTo(email);

  await site.link('Go to Login').click();
  await site.logIn({ email, password: PASSWORD });
  await site.expectText('Email not confirmed');
  await site.button('Resend verification email').click();
  await site.expectText('Verification email sent');
  expect(await server.mailTo(email)).toHaveLength(2);

  await test.step('opening the link uses nothing up', async () => {
    await page.goto(link);
    await site.expectTitle('Verify your email');
    await page.reload();
    await site.expectText(`${firstName} ${lastName}`);
    await audit(page, 'verify');
  });
  await site.button('Verify my email').click();
  await site.expectTitle('Account Verified!');
  await audit(page, 'verified');
  await site.link('Go to Login').click();
  await expect(site.field('Email')).toHaveValue(email);
  await site.logIn({ email: 'LI@staff.example', password: PASSWORD });
  await site.expectPath('/profile/settings');
  await expect(site.field('Last name')).toHaveValue(lastName);

  await test.step('role user has the public pages and a restricted profile', async () => {
    await site.link('Profile').click();
    await site.expectText('Course Access Restricted');
    await expect(site.navigation).toHaveText([
      'Home',
      'Courses',
      'Pricing',
      'About',
      'Demo',
      'Profile',
    ]);
    await audit(page, 'profile of a user');
    await page.goto('/courses/cybershield-basics');
    await site.expectPath('/courses');
    await site.expectText('Course Access Restricted');
    await page.goto('/dashboard/admin');
    await site.expectToast("You don't have permission to view this page");
    await site.expectPath('/');
  });

  await page.goto(link);
  await site.expectText('This link has already been used.');
});

test('a bad verification link says why, and a good one may conflict', async ({
  page,
  server,
  site,
}) => {
  const { email } = registration();
  await server.visitor().post('/auth/register', registration({ email, firstName: 'Bea' }));
  const [first] = await server.mailTo(email);
  await page.goto(first.link.replace('token=', 'token=x'));
  await site.expectText('This link is incomplete or has been altered.');
  server.wait(25 * HOUR_MS);
  await page.goto(first.link);
  await site.expectTitle('Verification Error');
  await site.expectText('This link has expired.');
  await site.fill({ Email: email });
  await site.button('Send a new link').click();
  await site.expectText('Verification email sent');
  await audit(page, 'verification error');
  await site.expectText('Verification email sent');
  const [{ link }] = await server.mailTo(email);

  await page.goto('/login?redirectTo=//elsewhere.example');
  await site.logIn(await server.account());
  await expect(page).toHaveURL('/profile');
  await page.goto(link);
  await expect(page.getByRole('alertdialog', { name: 'Account Conflict Detected' })).toContainText(
    'You are currently logged in as Ada Reid. You must sign out to verify Bea Reid',
  );
  await audit(page, 'verification conflict');
  await site.button('Cancel').click();
  await site.expectToast('Verification cancelled');
  await site.expectTitle('Your Profile');

  await page.goto(link);
  await site.button('Sign Out & Verify').click();
  await site.link('Go to Login').click();
  await site.logIn({ email, password: PASSWORD });
  await site.expectTitle('Your Profile');
  await site.expectText('Bea Reid');
});

test('failed log-ins bring a sum, then a limit, which a reset clears', async ({
  page,
  server,
  site,
}) => {
  const { email } = await server.account();
  const sum = page.getByLabel(/^What is/);
  async function guess(offBy = 0) {
    if (await sum.count()) {
      const terms = (await page.getByText(/^What is/).innerText()).match(/\d+/g)!.map(Number);
      await sum.fill(String(terms[0] + terms[1] + offBy));
    }
    await Promise.all([
      page.waitForResponse('**/sign-in'),
      site.logIn({ email, password: 'not this one' }),
    ]);
    await expect(site.button('Log In')).not.toHaveAttribute('aria-disabled');
  }

  await page.goto('/profile/settings');
  await site.expectText('Please log in to view this page');
  await audit(page, 'login');
  await guess();
  await site.expectText('Invalid email or password');
  await guess();
  await site.expectText('Multiple failed attempts detected');
  await audit(page, 'login, with a sum');
  await guess(1);
  await site.expectText('Incorrect answer to math question');
  await expect(sum).toBeFocused();
  for (let failures = 2; failures <= 5; failures += 1) await guess();
  await site.expectText('Too many attempts. Try again in 15 minutes.');
  await expect(site.button('Log In')).toBeDisabled();

  await site.link('get a reset link by email').click();
  await site.expectTitle('Forgot your password?');
  await site.fill({ Email: email });
  await site.button('Send reset link').click();
  await site.expectText('Password reset request submitted');
  await audit(page, 'forgot password');
  const [{ link }] = await server.mailTo(email);
  await page.goto(link);
  await site.fill({ 'New password': NEW_PASSWORD, 'Confirm new password': NEW_PASSWORD });
  await expect(page.locator('[autocomplete=username]')).toHaveValue(email);
  await site.button('Reset Password').click();
  await site.expectText('Password has been reset successfully!');
  await site.logIn({ email, password: NEW_PASSWORD });
  await site.expectTitle('Account Settings');

  await page.goto(link);
  await site.expectText('This link has already been used. Please request a new password reset.');
  await expect(site.button('Send reset link')).toBeVisible();
});

test('a temporary password leads through consent and a forced reset', async ({
  page,
  org,
  site,
}) => {
  const account = await org.account({ consented: false, mustResetPassword: true });
  await page.goto(`/login?userId=${account.email}&name=Ada&redirectTo=/mfa-settings`);
  await site.expectText('Welcome, Ada');
  await expect(page).toHaveURL('/login?redirectTo=%2Fmfa-settings');
  await site.logIn(account);
  await page.getByLabel('Terms of Service').check();
  await expect(site.button('Continue')).toBeDisabled();
  await page.getByLabel('Privacy Policy').check();
  await audit(page, 'consent');
  await site.button('Continue').click();
  await site.expectText('Security Update Required');

  await page.goto('/mfa-settings');
  await site.expectToast('Password Reset Required');
  await site.fill({ 'New password': PASSWORD, 'Confirm new password': PASSWORD });
  await site.button('Reset Password').click();
  await site.expectText('Choose a password that is different from the temporary one.');
  await audit(page, 'forced reset');
  await site.fill({ 'New password': NEW_PASSWORD, 'Confirm new password': NEW_PASSWORD });
  await site.button('Reset Password').click();
  await site.expectText('Password has been reset successfully!');
  await site.logIn({ ...account, password: NEW_PASSWORD });
  await site.expectText('only required for admin and quinl users');
  await expect(site.navigation).toHaveText(['Courses', 'Profile']);

  await test.step('an employee opts in to MFA, and replaces their recovery codes', async () => {
    const codes = page.getByRole('list', { name: 'Recovery codes' }).getByRole('listitem');
    await site.button('Set Up MFA').click();
    const secret = (await page.locator('code').innerText()).replaceAll(' ', '');
    await site.fill({ '6-digit code': account.nextCode(secret) });
    const oldCode = await codes.first().innerText();
    await site.button('I have saved them').click();
    await site.button('Get new recovery codes').click();
    await site.button('Use a recovery code').click();
    await site.fill({ 'Recovery code': oldCode });
    await site.button('Replace my codes').click();
    await expect(codes).toHaveCount(10);
    expect(await codes.allInnerTexts()).not.toContain(oldCode);
  });
});
