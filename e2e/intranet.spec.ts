import type { Page } from '@playwright/test';
import { COURSES } from '../apps/server/test/support/api';
import { audit } from './support/audit';
import { Driver } from './support/driver';
import { expect } from './support/fixtures';
import { pressByKeyboard } from './support/keyboard';
import { test } from './support/local-mode';

const [first, second, third, ...rest] = COURSES[0]!.modules;
const expectDone = (page: Page, count: number) =>
  expect(page.getByText(`${count} of 6 completed`)).toBeVisible();

test('a new starter finishes Basics on the sample intranet @long', async ({
  page,
  browser,
  local,
}) => {
  const { driver } = local;
  await page.goto(local.startPage);
  await page.getByRole('link', { name: 'Sample intranet' }).click();
  await expectDone(page, 0);

  await test.step('fails a quiz and retakes it', async () => {
    await driver.finishLesson(first!);
    await expect(page.getByText('2 of 2 needed')).toBeVisible();
    await driver.takeQuiz(first!, { wrong: 1 });
    await expect(page.getByRole('heading', { name: 'Almost There!' })).toBeVisible();
    await expect(page.locator('[part=results]')).toContainText('2 of 2 needed');
    await expectDone(page, 0);
    await driver.button('Retake Quiz').click();
    await driver.takeQuiz(first!, { wrong: 2 });
    await expect(page.getByRole('heading', { name: 'Quiz Not Passed' })).toBeVisible();
    await driver.button('Retake Quiz').click();
    await driver.takeQuiz(first!);
    await driver.button('Complete Module').click();
    await expectDone(page, 1);
  });

  const elsewhere = await browser.newPage();
  await test.step('reloads in mid-quiz, and finds the same question in another browser', async () => {
    await driver.finishLesson(second!);
    await driver.takeQuiz(second!, { wrong: 1, to: 2 });
    const next = await driver.questionAt(second!, 2);
    await page.reload();
    expect(await driver.questionAt(second!, 2)).toBe(next);
    await elsewhere.goto(local.intranet);
    expect(await new Driver(elsewhere, () => undefined).questionAt(second!, 2)).toBe(next);
    await driver.takeQuiz(second!, { from: 2 });
    await expect(page.getByText('You answered 3 of 4 correctly.')).toBeVisible();
    await driver.button('Complete Module').click();
  });

  for (const module of [third!, ...rest]) await driver.passModule(module);
  await expect(page.getByRole('heading', { name: 'Course Completed!' })).toBeVisible();
  await expect(page.getByText('Issued to Alex Morgan')).toBeVisible();
  await elsewhere.reload();
  await expectDone(elsewhere, 6);
  await elsewhere.close();
});

test('a module can be finished by keyboard alone', async ({ page, local }) => {
  const { driver } = local;
  driver.press = pressByKeyboard;
  await page.goto(local.intranet);
  await driver.press(driver.button(new RegExp(third!.title)));
  await expect(page.getByText('Module 3 of 6')).toBeVisible();
  await driver.passModule(third!);
  await expectDone(page, 1);
  await expect(page.locator('[part=step-title]')).toBeFocused();
});

test("local mode's own pages are accessible, and switch between people", async ({
  page,
  local,
}) => {
  await page.goto(local.startPage);
  await audit(page, 'start page');
  await page.getByRole('link', { name: 'Mailbox', exact: true }).click();
  await audit(page, 'mailbox');
  await page.goto(local.intranet);
  await page.getByLabel('Signed in as').fill('Siân Ŵyn');
  await page.getByRole('button', { name: 'Switch' }).click();
  await expectDone(page, 6);
  await page.getByRole('link', { name: 'All courses' }).click();
  await expect(page.getByText('Issued to Siân Ŵyn')).toHaveCount(4);
  await audit(page, 'intranet');
});
