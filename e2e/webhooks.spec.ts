import { testVisitor, totpCode } from '../apps/server/test/support/visitor';
import { audit } from './support/audit';
import { openAs } from './support/dashboard';
import { expect } from './support/fixtures';
import { test } from './support/local-mode';

test('a developer tries a webhook in local mode, and looks up the API @long', async ({
  page,
  local,
}) => {
  const { origin } = new URL(local.startPage);
  const account = local.accounts.find(({ role }) => role === 'admin')!;
  const admin = testVisitor(origin);
  await admin.signIn(account);
  await admin.post('/mfa/verify', { code: totpCode(account.totpSecret!, Date.now()) });
  const url = `${origin}/dashboard/admin?tab=integrations&section=webhooks`;
  const { dialog, row, confirm, choose } = await openAs(page, admin, url);
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();

  const receiver = await page.context().newPage();
  await receiver.goto(local.startPage);
  await receiver.getByRole('link', { name: 'Webhook receiver' }).click();
  async function handOverSecret() {
    await receiver.getByLabel('Signing secret').fill(await dialog.getByText(/^whsec_/).innerText());
    await receiver.getByRole('button', { name: 'Save' }).click();
    await confirm('I have saved it');
  }
  async function answerWith(status: string) {
    await receiver.getByLabel('Answer with').selectOption(status);
    await receiver.getByRole('button', { name: 'Save' }).click();
  }

  await test.step('adds one, is shown its secret once, and tests it', async () => {
    await press('Add a webhook');
    await page.getByLabel('Address').fill(`${origin}/not-listed`);
    await page.getByLabel('A person is added').check();
    await confirm('Add webhook');
    await expect(page.getByLabel('Address')).toHaveAccessibleDescription(/not a public HTTPS/);
    await expect(page.getByLabel('Address')).toBeFocused();
    await audit(page, 'webhook form');
    await page.getByLabel('Address').fill(receiver.url());
    await confirm('Add webhook');
    await expect(dialog.getByText('verifyWebhook')).toBeVisible();
    await handOverSecret();
    await expect(page.getByRole('heading', { name: receiver.url() })).toBeFocused();
    await press('Send a test');
    await expect(page.getByText('The test event was delivered')).toBeVisible();
  });

  await test.step('sees deliveries fail, and replays them under a new secret', async () => {
    await answerWith('429');
    await page.request.post(`${local.intranet}/training-token`);
    await press('Send a test');
    await expect(page.getByText('The test event was not delivered')).toBeVisible();
    await expect(row('member.created')).toContainText(/Alex Morgan.*Retrying.*It answered 429/);
    await audit(page, 'webhook deliveries');

    await choose('Actions', 'Replace the secret');
    await confirm('Replace secret');
    await handOverSecret();
    await answerWith('200');
    await press('Replay 1 failing');
    await expect(row('member.created')).toContainText('Delivered');
    await press('View member.created Alex Morgan');
    await expect(dialog).toContainText('"name": "Alex Morgan"');
    await confirm('Replay');
    await expect(async () => {
      await receiver.reload();
      const arrivals = receiver
        .getByRole('listitem')
        .filter({ hasText: 'Verified: member.created' });
      expect(await arrivals.filter({ hasText: 'Answered 200' }).count()).toBe(2);
    }).toPass();
    await receiver.close();
  });

  await test.step('edits it, turns it off and on, and deletes it', async () => {
    await choose('Actions', 'Edit');
    await press('Select all');
    await confirm('Save');
    await expect(page.getByRole('list', { name: 'Sent when' })).toContainText('A person is erased');
    await choose('Actions', 'Turn off');
    await confirm('Turn off');
    await press('Turn on');
    await expect(page.getByText('This webhook is off')).toBeHidden();
    await choose('Actions', 'Delete');
    await confirm('Delete webhook');
    await expect(page.getByText('No webhooks yet')).toBeVisible();
  });

  await test.step('follows the link beside the API keys to the reference', async () => {
    await page.getByRole('link', { name: 'Your own site' }).click();
    const requested: string[] = [];
    page.on('request', (request) => requested.push(request.url()));
    await page.getByRole('link', { name: 'API reference' }).click();
    await page.getByRole('textbox', { name: 'Search' }).fill('members');
    const results = page.locator('[data-role="search:results"]');
    await results.getByText('List members', { exact: true }).click();
    const operation = page.locator('[id="tag/Members/operation/listMembers"]');
    await expect(operation.getByText('members:read')).toBeVisible();
    await expect(operation.getByText('$CYBERSHIELD_API_KEY')).toBeVisible();
    await operation.getByRole('button', { name: '200 Success' }).click();
    await operation.getByRole('button', { name: 'expand rows' }).click();
    await expect(operation.getByRole('cell', { name: 'lastActiveAt' }).last()).toBeVisible();
    expect(requested.filter((url) => new URL(url).origin !== origin)).toEqual([]);

    async function auditReference(name: string) {
      await operation.waitFor();
      // The operations are all alike, and axe would spend most of this test on them.
      await page
        .locator('[data-section-id^="tag/"][id*="/operation/"]:not([id$="/listMembers"])')
        .evaluateAll((entries) => entries.forEach((entry) => entry.remove()));
      await audit(page, name);
    }
    await auditReference('api reference');
    // It chooses its colours as it loads.
    await page.emulateMedia({ colorScheme: 'dark' });
    await page.reload();
    await auditReference('api reference, loaded dark');
  });
});
