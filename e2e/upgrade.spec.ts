import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { keepPreviousAssets } from '../apps/server/src/web/assets/previous-assets';
import { OPERATOR } from '../apps/server/src/platform/audit/record';
import { BASICS, findModule } from '../apps/server/test/support/api';
import { makePackage } from '../apps/server/test/support/scorm';
import { DIST, scratchFolder } from '../apps/server/test/support/scratch';
import { startServer } from '../apps/server/test/support/server';
import { changeSubscription } from '../apps/server/src/billing/subscriptions/manual';
import { expect, heard, test as plain } from './support/fixtures';
import { test, toolIn } from './support/lms';
import { writeNextRelease } from './support/next-release';
import { startScormLms } from './support/scorm-lms';

const button = (within: Pick<Page, 'getByRole'>, name: string) =>
  within.getByRole('button', { name, exact: true });
const codeRefused = (page: Page) =>
  page.waitForEvent('requestfailed', (request) => request.url().endsWith('.js'));

test('pages that are open at every door carry on through an upgrade', async ({
  context,
  page: embed,
  server,
  org,
  host,
  open,
  lms,
  invitation,
}) => {
  const [site, lti, scorm] = [
    await context.newPage(),
    await context.newPage(),
    await context.newPage(),
  ];
  const next = scratchFolder();
  writeNextRelease(next.path);
  await keepPreviousAssets(server.deps);
  await changeSubscription(server.deps, OPERATOR, org.id, { seats: 5 });
  const scormLms = await startScormLms();
  const made = await makePackage(server.url, await org.leader(), { origin: scormLms.url });
  scormLms.serve(made, { 'cmi.core.student_id': 'areid', 'cmi.core.student_name': 'Reid, Ada' });
  const tool = Object.assign((await lms.register(invitation)).tool!, { isActive: true });
  const activity = lms.addActivity(lms.course, tool, { custom: { course: BASICS } });
  const [seats, inPackage] = [site.getByLabel('Number of users'), scorm.frameLocator('iframe')];

  await open(`course="${BASICS}" token-url="/token"`);
  const oldVideo = (await embed.locator('video').getAttribute('src'))!;
  await Promise.all([
    site.waitForResponse('**/api/v1/session'),
    site.goto(`${server.url}/pricing`),
  ]);
  await seats.fill('321');
  await lti.goto(lms.urls.activity(activity, lms.teacher));
  await expect(toolIn(lti).getByRole('rowheader').first()).toBeVisible();
  await scorm.goto(scormLms.url);
  await expect(inPackage.locator('video')).toBeVisible();
  let loads = 0;
  for (const each of [embed, site, lti, scorm]) each.on('domcontentloaded', () => loads++);

  await test.step('each asks for more of its code while the server is away', async () => {
    await server.goDown();
    const addElement = (main: Element) =>
      main.insertAdjacentHTML('beforeend', '<cyber-progress token-url="/token"></cyber-progress>');
    await Promise.all([codeRefused(embed), embed.locator('main').evaluate(addElement)]);
    await Promise.all([codeRefused(lti), button(toolIn(lti), 'Preview as a learner').click()]);
    await button(site, 'Get a Custom Quote').click();
    await expect(site.getByText('Connection issue.')).toBeVisible();
    await inPackage.locator('[part=module]').nth(2).click();
  });

  const { baseUrl, port } = server.deps.settings;
  const env = { PORT: String(port), BASE_URL: baseUrl, PRIVATE_ORIGINS: lms.origin };
  const upgraded = await startServer({ dataDir: server.dataDir, dist: next.path, env });
  try {
    await keepPreviousAssets(upgraded.deps);
    const built = (dist: string) =>
      readdirSync(join(dist, 'embed')).filter((name) => name.endsWith('.js'));
    expect(built(DIST).filter((name) => existsSync(join(next.path, 'embed', name)))).toEqual([
      'cyber.js',
    ]);

    await test.step('each carries on by itself, with nothing reloaded or lost', async () => {
      await expect(embed.locator('[part=progress-item]')).toHaveCount(3);
      await expect(toolIn(lti).locator('video')).toBeVisible();
      await expect(site.getByRole('textbox', { name: /email/i })).toBeVisible();
      await expect(site.getByText('Connection issue.')).toBeHidden();
      await expect(seats).toHaveValue('321');
      const { title } = findModule('strong-passwords').module;
      await expect(inPackage.getByRole('heading', { name: title, level: 3 })).toBeVisible();
      expect(loads).toBe(0);
    });

    await test.step('a lesson whose video has been replaced takes up the new one', async () => {
      const video = embed.locator('video');
      // As when the browser asks for a part of it that it does not hold.
      await video.evaluate((element: HTMLVideoElement) => (element.src += '?more'));
      await expect.poll(() => video.getAttribute('src')).not.toContain(oldVideo);
      await expect
        .poll(() => video.evaluate((it: HTMLVideoElement) => it.duration))
        .toBeGreaterThan(0);
    });

    await test.step('where no old code was kept, the site reloads once, on leaving a page', async () => {
      rmSync(join(server.dataDir, 'kept-code'), { recursive: true });
      await site.getByRole('link', { name: 'frequently asked questions' }).click();
      await expect(site.getByRole('heading', { level: 1 })).toHaveText(
        'Frequently Asked Questions',
      );
      expect(loads).toBe(1);
    });

    await test.step('a new visit revalidates the entry script, and runs the new release', async () => {
      const script = embed.waitForResponse(/start-.*\.js/);
      await embed.goto(host.url);
      expect(built(next.path)).toContain((await script).url().split('/').at(-1));
      await expect(embed.locator('video')).toBeVisible();
    });
  } finally {
    await Promise.all([upgraded.stop(), scormLms.stop()]);
    await server.comeBack();
    next.remove();
  }
});

plain(
  'a busy server is waited for, on first load and in mid-quiz',
  async ({ page, learner, open, driver }) => {
    const lesson = learner.inModule('introduction');
    await lesson.finishLesson();
    const calm = page.getByText('The training server is busy.');
    let refusal: { status: number; code: string } | undefined = { status: 503, code: 'OVERLOADED' };
    const accepted: string[] = [];
    await page.route('**/api/v1/**', (route) => {
      if (!refusal) accepted.push(route.request().url());
      if (!refusal) return route.continue();
      const headers = {
        'Retry-After': '1',
        'Access-Control-Allow-Origin': '*',
        'Access-Control-Expose-Headers': '*',
      };
      const error = { code: refusal.code, message: 'Try again shortly.', requestId: 'r1' };
      return route.fulfill({ status: refusal.status, headers, json: { error } });
    });

    await open(`course="${BASICS}" token-url="/token"`);
    await expect(calm).toBeVisible();
    await expect(page.getByRole('alert')).toHaveCount(0);
    refusal = undefined;
    const question = await driver.questionAt(lesson.module, 0);

    refusal = { status: 429, code: 'RATE_LIMITED' };
    await driver.choose(question);
    await expect(calm).toBeVisible();
    refusal = undefined;
    await expect(page.locator('[part=feedback]')).toContainText('Correct');
    await expect(calm).toBeHidden();
    expect((await lesson.state()).attempt?.feedback).toHaveLength(1);
    expect(await heard(page, 'cyber-error')).toMatchObject([
      { code: 'OVERLOADED' },
      { code: 'RATE_LIMITED' },
    ]);

    await plain.step(
      'a first load asks for nothing twice, though its requests have a head start',
      async () => {
        accepted.length = 0;
        await page.reload();
        await driver.expectStep('quiz');
        expect(accepted).toEqual([...new Set(accepted)]);
      },
    );
  },
);
