import { newcomer, PASSWORD } from '../apps/server/test/support/accounts';
import { audit } from './support/audit';
import { openAs } from './support/dashboard';
import { expect, test } from './support/hosted';

const WEEK_MS = 7 * 86_400_000;

test('an invitation explains each way in', async ({ page, server, site }) => {
  const org = await server.organisation();
  const admin = await org.leader();
  const linkFor = async ({ email }: { email: string }) => (await server.mailTo(email))[0].link;
  const [late, temporary] = [newcomer(), newcomer({ password: PASSWORD })];
  const existing = await server.account();
  for (const person of [late, temporary, newcomer({ email: existing.email })]) {
    await admin.post('/members', { ...person, role: 'employee' });
  }

  await test.step('someone else is logged in, and the password is a temporary one', async () => {
    await openAs(page, admin, await linkFor(temporary));
    await site.expectText('This invitation is for another account');
    await page.reload();
    await site.button('Sign Out & Accept').click();
    await expect(site.field('Email')).toHaveValue(temporary.email);
    await site.expectText('Log in with the temporary password');
    expect(await admin.session()).toBeNull();
    await page.goto(await linkFor(temporary));
    await site.expectTitle('Invitation already accepted');
  });

  await test.step('the person is logged in to the account that they already have', async () => {
    await openAs(page, await existing.signedIn(), await linkFor(existing));
    await site.button('Accept invitation').click();
    await site.expectToast('You have joined Test Ltd');
    await site.expectTitle('Your Profile');
    await site.button('Logout').click();
    await site.expectTitle('Log In');
  });

  await test.step('a link that is cut short or too old offers a new one', async () => {
    const link = await linkFor(late);
    await page.goto(link.slice(0, -5));
    await site.expectTitle('Invalid invitation link');
    server.wait(WEEK_MS);
    await page.goto(link);
    await site.expectTitle('Invitation expired');
    await site.fill({ Email: late.email });
    await site.button('Send a new link').click();
    await site.expectText('Verification email sent');
    await page.goto(await linkFor(late));
    await site.fill({ Password: PASSWORD, 'Confirm password': 'another' });
    await site.button('Accept invitation').click();
    await site.expectText("Passwords don't match");
    await audit(page, 'invitation');
  });
});
