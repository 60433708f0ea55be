import type { Page } from '@playwright/test';
import { newcomer } from '../apps/server/test/support/accounts';
import { BASICS } from '../apps/server/test/support/api';
import { FINCH, SVG_LOGO } from '../apps/server/test/support/brand';
import { audit } from './support/audit';
import { expect, siteOn, test } from './support/hosted';

const YELLOW = 'rgb(253, 235, 138)';
const TITLE = 'Finch Academy Basics';

/** Notes each time that a page, from its first byte, shows our name or a player shows our blue. */
function watchForUs() {
  const look = () => {
    const root = document.querySelector('cyber-course')?.shadowRoot ?? document;
    const player = root.querySelector<HTMLElement>('[part=player]');
    const shown = [document.title, document.body?.innerText, player?.innerText].join(' ');
    const accent = player && getComputedStyle(player).getPropertyValue('--cy-accent');
    if (/cybershield/i.test(shown) || accent === '#2f55d4') console.error('Ours showed:', shown);
    else requestAnimationFrame(look);
  };
  look();
}

async function expectBranded(page: Page, name: string) {
  await expect(page).toHaveTitle(/\| Finch Academy$/);
  await expect(page.locator('img[src*="/logos/"]').first()).toHaveJSProperty('complete', true);
  await audit(page, `branded ${name}`);
}

test('an admin sets a brand, and no screen that follows shows our name @long', async ({
  page,
  site,
  server,
  org,
  learner,
  open,
  script,
  driver,
}) => {
  test.slow();
  const admin = await org.leader();
  const [name = '', value = ''] = admin.cookie().split('=');
  await page.context().addCookies([{ name, value, url: server.url }]);
  await page.goto('/dashboard/admin?tab=branding');

  const choose = (content: string) =>
    site
      .field('Logo')
      .setInputFiles({ name: 'logo.png', mimeType: 'image/png', buffer: Buffer.from(content) });
  await choose('A shopping list');
  await site.expectText('That file is not a PNG, JPEG or SVG image, or it is damaged.');
  await choose(SVG_LOGO);
  const logoUrl = await page.getByAltText('Your logo').getAttribute('src');
  await site.fill({
    'Product name': FINCH.productName,
    'Accent colour': 'custard',
    'Corner radius': '0',
    'Signatory’s name': FINCH.signatoryName,
    'Job title': FINCH.signatoryTitle,
    'Team or person': FINCH.contactName,
    Email: FINCH.contactEmail,
    Phone: FINCH.contactPhone,
  });
  await site.button('Save brand').click();
  await site.expectText('Enter a solid colour');
  await site.fill({ 'Accent colour': FINCH.accent });
  const band = page.locator('[part=header]');
  await expect(band).toHaveCSS('background-color', YELLOW);
  await expect(band).toContainText(TITLE);
  await site.button('Save brand').click();
  await site.expectToast('Brand saved');
  await expectBranded(page, 'editor');
  await page.getByRole('tab', { name: 'Email' }).click();
  await expect(page.frameLocator('iframe').getByText('Sent by Finch Academy')).toBeVisible();
  await page.getByRole('tab', { name: 'Certificate' }).click();
  expect((await site.download(site.button('Download a sample PDF'))).text).toMatch(/^%PDF/);

  // In a tab of its own, since the browser reports the script that it blocks as an error.
  const direct = await page.context().newPage();
  await direct.goto(logoUrl!);
  await expect(direct).toHaveTitle('Logo');
  await direct.close();

  await page.context().addInitScript(watchForUs);
  await page.goto(`/courses/${BASICS}/introduction`);
  await expect(driver.player.locator('[part=contact]')).toContainText(FINCH.contactEmail);
  await expectBranded(page, 'lesson');
  await site.link('Profile').click();
  await expect(page.getByText(TITLE).first()).toBeVisible();
  await page.goto('/courses');
  await expect(site.button('Logout')).toBeVisible();
  await page.context().clearCookies();

  const invited = newcomer();
  await admin.post('/members', invited);
  await page.goto((await server.mailTo(invited.email))[0]!.link);
  await site.expectTitle('Join Test Ltd');
  await expectBranded(page, 'invitation');

  await open(`course="${BASICS}" org="${org.id}"`);
  await expect(page.getByAltText(FINCH.productName)).toBeVisible();
  const [popUp] = await Promise.all([page.waitForEvent('popup'), site.button('Log In').click()]);
  await expect(siteOn(popUp).button('Log In')).toHaveCSS('background-color', YELLOW);
  await expect(popUp).toHaveTitle('Log In | Finch Academy');
  await expect(popUp.locator('body')).not.toContainText(/cybershield/i, { useInnerText: true });
  await popUp.close();

  await learner.passCourse(BASICS);
  const element = `<cyber-course course="${BASICS}" module="introduction" token-url="/token">`;
  await open({ body: `${script}${element}</cyber-course>` });
  await expect(page.getByText('how to reach the Finch Desk')).toBeVisible();
  await expect(band).toHaveCSS('background-color', YELLOW);
  await page.addStyleTag({ content: 'cyber-course { --cyber-accent: #004d40 }' });
  await expect(band).toHaveCSS('background-color', 'rgb(0, 77, 64)');
  await expect(band).toHaveCSS('color', /^lch\(100 |^rgb\(255, 255, 255/);

  await page.goto((await learner.client.listCertificates()).certificates[0]!.verifyUrl);
  await site.expectText(TITLE);
  await expectBranded(page, 'verification');
});
