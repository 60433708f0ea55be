import { readFileSync } from 'node:fs';
import { OPERATOR } from '../apps/server/src/platform/audit/record';
import { readPdf } from '../apps/server/test/support/pdf/read-pdf';
import { BASICS, COURSES } from '../apps/server/test/support/api';
import { changeSubscription } from '../apps/server/src/billing/subscriptions/manual';
import { audit } from './support/audit';
import { expect, heard, test } from './support/fixtures';

test('the last pass brings a certificate, and leads to the next course', async ({
  page,
  server,
  learner,
  open,
  driver,
}) => {
  const lesson = learner.inModule('phishing');
  await learner.passCourse(BASICS, 1, 1);
  await lesson.allButLast();
  await open('token-url="/token"');
  await expect(page.getByRole('heading', { name: 'Business Academy' })).toBeVisible();
  await driver.button(/Continue course/).click();
  await driver.takeQuiz(lesson.module, { from: 2 });
  await driver.button('Complete Module').click();
  expect(await heard(page, 'cyber-course-complete')).toMatchObject([{ courseId: BASICS }]);
  const events = await heard(page, 'cyber-certificate');
  expect(events).toMatchObject([{ courseId: BASICS, name: 'Siân Ŵyn' }]);

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    driver.button(/Download PDF/).click(),
  ]);
  const { text } = await readPdf(new Uint8Array(readFileSync(await download.path())));
  expect(text).toContain('Siân Ŵyn');
  expect(text).toContain(events[0]!.number);

  await driver.button('Start next course').click();
  await expect(page.getByRole('heading', { name: COURSES[1]!.title })).toBeVisible();
  await expect(page.getByText('0 of 7 completed')).toBeVisible();

  await page.goto(server.url + new URL(String(events[0]!.verifyUrl)).pathname);
  await expect(page.getByText('Siân Ŵyn')).toBeVisible();
  await audit(page, 'verification');
});

test('certificates can still be downloaded after the subscription lapses', async ({
  page,
  server,
  org,
  learner,
  openModule,
  driver,
}) => {
  await learner.passCourse(BASICS);
  await changeSubscription(server.deps, OPERATOR, org.id, { endsAt: 1 });
  await openModule('introduction');
  await expect(page.getByRole('heading', { name: 'Access changed' })).toBeVisible();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    driver.button(/Download PDF/).click(),
  ]);
  expect(await download.failure()).toBeNull();
});
