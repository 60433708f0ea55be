import { lessonActions } from '@cybershield/core';
import type { Locator, Route } from '@playwright/test';
import type { TestLearner } from '../apps/server/test/support/api';
import { audit } from './support/audit';
import { expect, heard, test } from './support/fixtures';

const timeOf = (media: Locator) =>
  media.evaluate((element: HTMLMediaElement) => element.currentTime);

async function reachAudio(learner: TestLearner) {
  const lesson = learner.inModule('data-protection');
  const audio = lesson.module.steps.find(({ type }) => type === 'audio')!;
  for (const draft of lessonActions(lesson.module, 'unavailable')) {
    if ('stepId' in draft && draft.stepId !== audio.id) await lesson.send(draft);
  }
}

test('a video plays with captions, refuses a skip, resumes, and completes at its end', async ({
  page,
  server,
  learner,
  openModule,
  driver,
}) => {
  const lesson = learner.inModule('introduction');
  const saved = async () => (await lesson.state()).videos[0];
  const video = page.locator('video');
  await openModule('introduction');
  await expect(driver.forward()).toBeDisabled();
  await expect(video).toHaveJSProperty('controls', false);
  await driver.button('Play video').press('Enter');
  await expect(video).toBeFocused();
  await expect.poll(() => timeOf(video)).toBeGreaterThan(2);
  await video.press('Space');
  const shown = await video.evaluate((element: HTMLVideoElement) => ({
    height: element.videoHeight,
    heard: Reflect.get(element, 'webkitAudioDecodedByteCount') > 0,
    captions: element.textTracks[0]!.mode === 'showing' && element.textTracks[0]!.cues!.length > 5,
  }));
  expect(shown).toEqual({ height: 720, heard: true, captions: true });

  const stoppedAt = await timeOf(video);
  await video.press('End');
  await expect(page.getByText('You can skip ahead once you have watched')).toBeVisible();
  await expect.poll(() => timeOf(video)).toBeCloseTo(stoppedAt, 0);
  await expect(driver.forward()).toBeDisabled();
  await expect.poll(async () => (await saved())?.position).toBeGreaterThan(1.5);

  // Most of it is watched on another device, to spare the test a minute's wait.
  const seconds = (await video.evaluate((element: HTMLVideoElement) => element.duration)) - 5;
  await page.goto('about:blank');
  server.wait(120_000);
  await lesson.send({ type: 'video-position', stepId: 'video', seconds });
  await openModule('introduction');
  await expect.poll(() => timeOf(video)).toBeCloseTo(seconds, 0);
  await video.click({ position: { x: 30, y: 30 } });
  await expect(page.getByText('Video completed!')).toBeVisible();
  await expect(driver.forward()).toBeEnabled();
  expect(await saved()).toMatchObject({ ending: 'watched' });
});

const BROKEN: Record<string, (route: Route) => Promise<void>> = {
  missing: (route) => route.fulfill({ status: 404 }),
  corrupt: (route) =>
    route.fulfill({ contentType: 'video/mp4', body: 'Not a video. '.repeat(999) }),
  stalled: async () => undefined,
};

for (const [fault, respond] of Object.entries(BROKEN)) {
  test(`a ${fault} video lets the learner go on after three tries`, async ({
    page,
    learner,
    openModule,
    driver,
  }) => {
    await page.clock.install();
    await page.route('**/*.mp4', respond);
    await openModule('introduction');
    const dialog = page.getByRole('alertdialog', { name: 'Video Loading Issue' });
    for (const attempt of [1, 2, 3]) {
      if (attempt > 1) await driver.button('Try again').click();
      await expect(async () => {
        if (fault === 'stalled') await page.clock.runFor(5000);
        await expect(dialog).toContainText(`Attempt ${attempt} of 3`, { timeout: 500 });
      }).toPass({ timeout: 20_000 });
      await expect(driver.button('Continue Anyway')).toHaveCount(attempt === 3 ? 1 : 0);
    }
    await expect(page.getByText('You must watch the video')).toBeHidden();
    if (fault === 'missing') await audit(page, 'video loading issue');
    await driver.button('Continue Anyway').click();
    const lesson = learner.inModule('introduction');
    await driver.expectStep(lesson.module.steps[1]!.id);
    expect((await lesson.state()).videos).toMatchObject([{ ending: 'unavailable' }]);
    expect((await heard(page, 'cyber-error'))[0]).toMatchObject({ code: 'MEDIA_UNAVAILABLE' });
  });
}

test('a scenario plays to its end, and only its own recording is fetched', async ({
  page,
  learner,
  openModule,
  driver,
}) => {
  const recordings = new Set<string>();
  page.on(
    'request',
    (request) => /\.(mp4|m4a)$/.test(request.url()) && recordings.add(request.url()),
  );
  await reachAudio(learner);
  await openModule('data-protection');
  const audio = page.locator('audio');
  await driver.button('Play').click();
  await expect.poll(() => timeOf(audio)).toBeGreaterThan(1);
  await driver.button('Pause').click();
  await expect(driver.forward()).toBeDisabled();
  await audio.evaluate((element: HTMLAudioElement) => (element.currentTime = element.duration - 2));
  await driver.button('Play').click();
  await expect(driver.forward()).toBeEnabled();
  expect([...recordings]).toEqual([expect.stringMatching(/\.m4a$/)]);
});

test('audio that is muted, blocked or missing shows its transcript instead', async ({
  page,
  learner,
  openModule,
  driver,
}) => {
  const expectWayOn = async () => {
    await expect(driver.button('Hide the transcript')).toBeVisible();
    await driver.forward().click();
  };
  await reachAudio(learner);
  await openModule('data-protection');
  await driver.button('Mute').click();
  await expectWayOn();

  await expect(driver.forward()).toBeDisabled();
  await page.evaluate(() => {
    HTMLMediaElement.prototype.play = () => Promise.reject(new DOMException('', 'NotAllowedError'));
  });
  await driver.button('Play').click();
  await page.route('**/*.m4a', (route) => route.abort());
  await expectWayOn();

  await expect(page.getByRole('group', { name: 'Scenario 3 of 5' })).toBeVisible();
  await expect(page.getByText('The audio cannot be played here')).toBeVisible();
  await expectWayOn();
});
