import { BASICS, findModule } from '../apps/server/test/support/api';
import { captionSize } from './support/captions';
import { callMethod, expect, heard, test } from './support/fixtures';

const { module: introduction } = findModule('introduction');
const element = (attributes = 'token-url="/token"') =>
  `<cyber-course course="${BASICS}" ${attributes}></cyber-course>`;

const AGGRESSIVE_CSS = `
  html { font-size: 62.5%; }
  * { box-sizing: content-box !important; color: red !important; line-height: 3 !important;
    letter-spacing: 4px !important; word-spacing: 9px !important; text-transform: uppercase !important;
    text-align: right !important; white-space: nowrap !important; font-size: 0.9rem !important;
    font-weight: 900 !important; font-style: italic !important; text-indent: 40px !important;
    text-shadow: 1px 1px blue !important; list-style: square !important; cursor: wait !important; }
  h1, button, div, p, svg, video { display: none !important; }`;

test("looks the same under a host's aggressive styles", async ({
  page,
  open,
  script,
  learner,
  driver,
}) => {
  await learner.inModule('introduction').allButLast();
  const pictures: Buffer[] = [];
  for (const css of ['h1 { display: none; }', AGGRESSIVE_CSS]) {
    await open({ body: script + element(), css });
    await driver.questionAt(introduction, 1);
    await page.waitForLoadState('networkidle');
    pictures.push(await driver.player.screenshot());
  }
  expect(pictures[1]!.equals(pictures[0]!)).toBe(true);
});

test('plays under a strict policy with the script included twice, and tells the host', async ({
  page,
  open,
  script,
  server,
  driver,
}) => {
  const allowed = ['script-src', 'connect-src', 'media-src', 'img-src'].map(
    (name) => `${name} 'self' ${server.url}`,
  );
  await open({
    body: script + element() + script.replace('cyber.js', 'cyber.js?again'),
    policy: [
      "default-src 'none'",
      "style-src 'self'",
      "require-trusted-types-for 'script'",
      ...allowed,
    ].join('; '),
  });
  await driver.passModule(introduction);

  const place = { courseId: BASICS, moduleId: 'introduction' };
  expect(await heard(page, 'cyber-ready')).toMatchObject([
    { courseId: BASICS, mode: 'learner', name: 'Siân Ŵyn' },
  ]);
  expect(await heard(page, 'cyber-navigate')).toContainEqual(
    expect.objectContaining({ ...place, stepId: 'quiz', byLearner: true }),
  );
  expect(await heard(page, 'cyber-module-complete')).toMatchObject([
    { ...place, score: 100, saved: true },
  ]);
  expect(await heard(page, 'cyber-progress')).toContainEqual(
    expect.objectContaining({ ...place, modulePercent: 100, completedModules: 1 }),
  );
  expect([...(await heard(page, 'violation')), ...(await heard(page, 'cyber-error'))]).toEqual([]);
});

test('keeps two elements apart, and keeps its place when moved', async ({
  page,
  open,
  script,
  learner,
  driver,
  host,
}) => {
  await learner.inModule('introduction').finishLesson();
  await open({ body: `${script}<div id="away"></div>${element()}${element('theme="dark"')}` });
  const free = page.locator('cyber-course[theme=dark]');
  await driver.answer(await driver.questionAt(introduction, 0));
  await expect(free.locator('[data-step-type=video]')).toBeVisible();
  await expect(free.getByText('Free Access Mode')).toBeVisible();

  // The feedback would give way to the next question if the player started again.
  await driver.player.evaluate((moved) => document.querySelector('#away')!.append(moved));
  await expect(page.locator('#away [part=feedback]')).toContainText('Correct');
  await driver.forward().click();
  await driver.questionAt(introduction, 1);
  expect(host.tokenRequests()).toBe(1);

  await driver.player.evaluate(async (removed) => {
    removed.remove();
    await new Promise((resolve) => setTimeout(resolve));
    document.querySelector('#away')!.append(removed);
  });
  await expect.poll(host.tokenRequests).toBe(2);
  await driver.questionAt(introduction, 1);
});

for (const when of ['before', 'after']) {
  test(`takes properties set ${when} it is defined, and shows no token`, async ({
    page,
    open,
    script,
    driver,
  }) => {
    const own = '<script type="module" src="/host.js"></script>';
    await open({
      body: element('') + (when === 'before' ? own + script : script + own),
      script: `
        const element = document.querySelector('cyber-course');
        element.getToken = async () => (window.token = (await (await fetch('/token', { method: 'POST' })).json()).token);
        element.strings = { yourProgress: 'Eich cynnydd' };`,
    });
    await expect(page.getByRole('heading', { name: 'Eich cynnydd' })).toBeVisible();
    await driver.expectStep('video');
    expect(await heard(page, 'cyber-ready')).toMatchObject([{ mode: 'learner' }]);
    const exposed = await driver.player.evaluate((element) =>
      [
        element.outerHTML,
        element.shadowRoot!.innerHTML,
        JSON.stringify([localStorage, sessionStorage, performance.getEntries()]),
      ]
        .join()
        .includes(Reflect.get(window, 'token')),
    );
    expect(exposed).toBe(false);
  });
}

test('follows its attributes as they are set and removed, and rests while detached', async ({
  page,
  open,
  driver,
  host,
}) => {
  await open(`course="${BASICS}" token-url="/token"`);
  await driver.expectStep('video');
  await driver.player.evaluate((element) => {
    document.createElement('cyber-course').setAttribute('token-url', '/token');
    element.setAttribute('module', 'phishing');
  });
  await expect(page.getByText('Module 6 of 6')).toBeVisible();
  await driver.player.evaluate((element) =>
    ['module', 'course'].forEach((name) => element.removeAttribute(name)),
  );
  await expect(page.getByRole('heading', { name: 'Business Academy' })).toBeVisible();
  expect(host.tokenRequests()).toBe(1);
});

test('gives free access to two modules, saving nothing', async ({ page, open, driver }) => {
  await open(`course="${BASICS}"`);
  await driver.passModule(introduction);
  await expect(page.getByText('1 of 6 completed')).toBeVisible();
  expect(await heard(page, 'cyber-module-complete')).toMatchObject([{ saved: false }]);
  await page.reload();
  await expect(page.getByText("Progress won't be saved as you're not logged in")).toBeVisible();
  await expect(page.getByText('0 of 6 completed')).toBeVisible();
});

test('has a width in any parent and captions that a phone can show, and is silent once hidden', async ({
  page,
  open,
  script,
}) => {
  await open({
    body: `${script}<div class="row"><div>${element()}</div></div>
      <div class="centred"><cyber-progress token-url="/token"></cyber-progress></div>
      <dialog>${element()}</dialog>`,
    css: '.row { display: flex; } .centred { display: grid; place-items: center; }',
  });
  const dialog = page.locator('dialog');
  const show = () => dialog.evaluate((element: HTMLDialogElement) => element.showModal());
  await show();
  await expect(page.locator('[data-step-type=video]')).toHaveCount(2);
  for (const width of [1280, 320]) {
    await page.setViewportSize({ width, height: 700 });
    for (const player of await page.locator('[part=player]').all()) {
      const box = (await player.boundingBox())!;
      expect(box.width).toBeGreaterThan(width * 0.7);
      expect(box.x + box.width).toBeLessThanOrEqual(width);
    }
  }

  const video = dialog.locator('video');
  const play = () => video.evaluate((element: HTMLVideoElement) => element.play());
  await dialog.getByRole('button', { name: 'Play video' }).click();
  await play();
  await video.evaluate((element: HTMLVideoElement) =>
    element.textTracks[0]!.addCue(new VTTCue(0, 99, 'Probe')),
  );
  await expect.poll(() => captionSize(page)).toBe('15px');
  await page.keyboard.press('Escape');
  await expect(video).toHaveJSProperty('paused', true);
  await show();
  await play();
  await callMethod(dialog.locator('cyber-course'), 'pause');
  await expect(video).toHaveJSProperty('paused', true);
  await expect(video).toHaveJSProperty('ended', false);
});
