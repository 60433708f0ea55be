import { OPERATOR } from '../apps/server/src/platform/audit/record';
import { workbook } from '../apps/server/test/support/staff-lists';
import { changeSubscription } from '../apps/server/src/billing/subscriptions/manual';
import { audit } from './support/audit';
import { openAs } from './support/dashboard';
import { pressTwice } from './support/double-press';
import { expect, test } from './support/hosted';
import { untidyList } from './support/staff-list';

test('a new admin follows the checklist, and imports 800 people from an untidy file', async ({
  page,
  server,
  site,
}) => {
  const org = await server.organisation(800);
  const admin = await org.leader();
  const {
    dialog,
    row,
    lookAt,
    figure,
    confirm,
    openPage,
    choose: pick,
  } = await openAs(page, admin, `${server.url}/dashboard/admin`);
  async function choose(name: string, buffer: Buffer) {
    const [chooser] = await Promise.all([
      page.waitForEvent('filechooser'),
      site.button('Choose a file').click(),
    ]);
    await chooser.setFiles({ name, mimeType: 'application/octet-stream', buffer });
  }

  await test.step('the checklist leads to the import, which names a wrong kind of file', async () => {
    await site.expectText('0 of 4 steps done');
    await site.link('Add your people').click();
    await choose('staff.pdf', Buffer.from('%PDF-1.7'));
    await site.expectText('This is a PDF.');
    await audit(page, 'import choose');
  });

  await test.step('the preview asks for a column, and shows the faults by line', async () => {
    await choose('staff.csv', untidyList());
    await site.expectText('"Contact" holds email addresses.');
    await site.field('Contact').selectOption('Email address');
    await site.field('Band Z').selectOption('Away');
    await expect(row('Line 6')).toContainText('Manager "Nobody Known" is neither');
    await expect(site.field('Encoding')).toContainText('Detected: windows-1252');
    await expect(row('Siân O’Brien').first()).toContainText('person0@staff.example');
    await expect(row('Line 804')).toContainText('ada.at.staff.example');
    await expect(row('Line 806')).toContainText('Line 11 has the same email address');
    await site.expectText('800 of your 800');
    await expect(site.button('Import now')).toBeDisabled();
    await audit(page, 'import preview');
  });

  await test.step('the rest are imported, and the faulty rows can still be had', async () => {
    await page.getByLabel('Leave out 2 faulty rows').check();
    await pressTwice(site.button('Import now'), () => site.expectText('800 people added'));
    await expect(page.getByRole('group', { name: 'Import complete' })).toBeFocused();
    const { text } = await site.download(site.button('Download faulty rows'));
    expect(text.match(/^\d+(?=,)/gm)).toEqual(['804', '806']);
    expect(await server.mailTo('person0@staff.example')).toEqual([]);
    await audit(page, 'import result');
    await site.button('Import another list').click();
    await expect(site.field('Heading “Contact”')).toHaveValue('email');
    await lookAt('Overview', async () => {
      await expect(figure('Seats used')).toContainText('800 of 800');
      await expect(site.link('Add your people (done)')).toBeVisible();
    });
  });

  await test.step('a workbook with two lists asks which to read', async () => {
    const sheet = (n: number) => [
      ['Name', 'Email'],
      ['Zoë Renamed', `person${n}@staff.example`],
    ];
    await choose('staff.xlsx', Buffer.from(workbook({ Leeds: sheet(1), York: sheet(2) })));
    await site.field('Sheet').selectOption('York');
    await expect(row('Zoë Renamed')).toContainText(/person2@.*New name/);
    await site.button('Choose another list').click();
  });

  await test.step("a row with a member's staff number waits until it is confirmed as them", async () => {
    await choose('typo.csv', Buffer.from('Name,Email,Staff number\nBea Knox,bea@staff.example,E7'));
    await expect(row('Bea Knox')).toContainText('person7@staff.example');
    await expect(site.button('Import now')).toBeDisabled();
    await audit(page, 'import held back');
    await row('Bea Knox').getByLabel('Same person').check();
    await site.expectText('New name, email address.');
    await site.button('Import now').click();
    await site.expectText('1 person changed');
    await site.button('Import another list').click();
  });

  await test.step('a pasted export frees a seat for a joiner only by an explicit choice', async () => {
    const { text } = await site.download(site.button('Export members'));
    const cells = text.replace(/^Zoë Worker5,.*/m, 'Mei Chen,mei@staff.example');
    // Chromium takes `fill` a line at a time, which is far slower than a paste.
    await page.context().grantPermissions(['clipboard-write']);
    await page.evaluate((cells) => navigator.clipboard.writeText(cells), cells);
    await page.getByLabel('Or paste cells').press('ControlOrMeta+V');
    await site.button('Preview pasted cells').click();
    await site.expectText('This needs 801 seats');
    await expect(page.getByRole('table', { name: 'Missing people' })).toContainText('Zoë Worker5');
    await page.getByLabel('Email an invitation').check();
    await page.getByLabel('Deactivate 1 person').check();
    await site.expectText('800 of your 800');
    await site.button('Import now').click();
    // The second half of a double click must not answer the dialog that the first half opened.
    await site.button('Import and deactivate').dispatchEvent('click', { detail: 2 });
    await confirm('Import and deactivate');
    await site.expectText('1 person added, 1 person deactivated');
    expect(await server.mailTo('mei@staff.example')).toHaveLength(1);
  });

  await test.step('that deactivation can be undone, once there is a seat', async () => {
    await site.button('Import another list').click();
    await page.getByRole('button', { name: 'Undo the import of' }).first().click();
    await page.getByLabel('Only reactivate').check();
    await confirm('Reactivate');
    await expect(dialog).toContainText('This needs 801 seats');
    await changeSubscription(server.deps, OPERATOR, org.id, { seats: 801 });
    await confirm('Reactivate');
    await site.expectToast('1 person reactivated');
    await expect(page.getByText('1 deactivated')).toBeHidden();
    await openPage('Overview');
    await expect(figure('Seats used')).toContainText('801 of 801');
  });

  await test.step('the checklist stays hidden, and a staff number can be edited', async () => {
    await site.button('Hide checklist').click();
    await expect(site.button('Hide checklist')).toBeHidden();
    expect((await admin.get('/organisation/programme')).body.hidesChecklist).toBe(true);
    await openPage('Manage Users');
    await site.link('Siân O’Brien').click();
    await site.expectText(/^E0$/);
    await pick('Actions', 'Edit details');
    await site.fill({ 'Staff number (optional)': 'M-1' });
    await confirm('Save');
    await site.expectText('M-1');
  });
});
