import { audit } from './support/audit';
import { openAs } from './support/dashboard';
import { expect, test } from './support/hosted';

test("an admin adds someone with no address, and proposes another's new one", async ({
  page,
  server,
  site,
}) => {
  const org = await server.organisation();
  const [admin, ada] = [await org.leader(), await org.account()];
  await ada.signedIn();
  const { choose, confirm } = await openAs(page, admin, `${server.url}/dashboard/admin?tab=create`);

  await site.fill({
    ...{ 'First name': 'Nia', 'Last name': 'Rees', 'Staff number (optional)': 'C-12' },
    ...{ 'Job title (optional)': 'Carer', 'Start date (optional)': '2090-03-01' },
  });
  await site.button('Create User').click();
  await site.link('Nia Rees').click();
  await site.expectText('Starts on 1 March 2090');

  const email = 'ada.roe@staff.example';
  await page.goto(`/members/${ada.member.id}`);
  await choose('Actions', 'Edit details');
  await site.fill({ Email: email });
  await confirm('Save');
  await site.expectText(`A link has gone to ${email}`);

  await page.context().clearCookies();
  await page.goto((await server.mailTo(email))[0].link);
  await site.logIn(ada);
  await site.expectTitle('Confirm your new address');
  await audit(page, 'confirm-address');
  await site.button('Use this address').click();
  await site.expectTitle('Your address has been changed');
  expect(await server.mailTo(ada.email)).toHaveLength(1);
});
