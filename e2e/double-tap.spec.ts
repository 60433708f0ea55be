import type { Locator } from '@playwright/test';
import { BASICS, findModule } from '../apps/server/test/support/api';
import { expect, test } from './support/fixtures';

const { module } = findModule('strong-passwords');

test.use({ viewport: { width: 390, height: 664 }, hasTouch: true });

test('the second half of a double tap or click presses nothing that has come under it', async ({
  page,
  open,
  script,
  learner,
  driver,
}) => {
  await learner.inModule(module.id).finishLesson();
  await open({
    body: `${script}<cyber-course course="${BASICS}" module="${module.id}" token-url="/token"></cyber-course>`,
    css: 'main { padding-block: 100vh; }',
  });
  const input = await page.context().newCDPSession(page);
  const point = { x: 195, y: 400 };
  // Each press carries its own time, so the test's speed does not matter.
  let timestamp = Date.now() / 1000;
  async function press(control: Locator, afterMs: number, clickCount?: number) {
    await control.evaluate(async (element, { y }) => {
      const { top, height } = element.getBoundingClientRect();
      scrollBy(0, top + height / 2 - y);
      await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
    }, point);
    timestamp += afterMs / 1000;
    const clicked = await page.evaluateHandle(() => [
      new Promise((heard) => addEventListener('click', heard, { capture: true, once: true })),
    ]);
    if (clickCount) {
      for (const type of ['mousePressed', 'mouseReleased'] as const) {
        const event = { type, ...point, button: 'left', clickCount, timestamp } as const;
        await input.send('Input.dispatchMouseEvent', event);
      }
    } else {
      const touch = { timestamp, touchPoints: [point] };
      await input.send('Input.dispatchTouchEvent', { ...touch, type: 'touchStart' });
      await input.send('Input.dispatchTouchEvent', {
        timestamp,
        touchPoints: [],
        type: 'touchEnd',
      });
    }
    await clicked.evaluate(async ([click]) => void (await click));
  }
  const option = page.locator('[part=option]').first();
  const feedback = page.locator('[part=feedback] > *').first();

  await driver.answer(await driver.questionAt(module, 0));
  await press(driver.forward(), 5000);
  await driver.questionAt(module, 1);
  await press(option, 150);
  await press(option, 150);
  await expect(option).toBeEnabled();
  await press(option, 400);
  await expect(feedback).toBeVisible();

  await press(driver.forward(), 5000, 1);
  await driver.questionAt(module, 2);
  await press(option, 150, 2);
  await expect(option).toBeEnabled();
  await expect(option).not.toBeFocused();

  await test.step('the keyboard is never held back, nor a button that stays put', async () => {
    await option.press('Enter');
    await expect(feedback).toBeVisible();
    point.x = (await driver.button('Previous').boundingBox())!.x + 10;
    await press(driver.button('Previous'), 5000, 1);
    await press(driver.button('Previous'), 150, 2);
    await driver.questionAt(module, 0);
  });
});
