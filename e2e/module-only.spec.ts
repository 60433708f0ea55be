import { UNNAMED } from '@cybershield/core';
import { members } from '../apps/server/src/people/members/tables';
import { COURSES } from '../apps/server/test/support/api';
import { audit } from './support/audit';
import { expect, heard, test } from './support/fixtures';

const course = COURSES[0]!;
const module = course.modules[0]!;

test('a module played alone asks for a missing name, and ends with the certificate it earns', async ({
  page,
  open,
  driver,
  learner,
  server,
}) => {
  for (const other of course.modules.slice(1)) await learner.inModule(other.id).pass();
  await learner.inModule(module.id).finishLesson();
  const { orm, write } = server.deps.database;
  await write([orm.update(members).set({ name: UNNAMED })]);

  await open(`course="${course.id}" module="${module.id}" module-only token-url="/token"`);
  const name = page.getByLabel('Full name');
  await expect(name).toHaveAccessibleDescription(/goes on your certificate/);
  await expect(page.locator('[part=sidebar]')).toHaveCount(0);
  await name.fill('x');
  await driver.button('Save and start quiz').click();
  await expect(name).toHaveAccessibleDescription(/Enter your full name/);
  await expect(name).toBeFocused();
  await audit(page, 'name prompt');
  await name.fill('Ada Okafor');
  await name.press('Enter');

  await driver.takeQuiz(module);
  await driver.expectPass();
  await expect(page.locator('[part=certificate]')).toContainText('Issued to Ada Okafor');
  await expect(driver.button('Complete Module')).toHaveCount(0);
  await audit(page, 'module alone, passed');
  expect(await heard(page, 'cyber-error')).toEqual([]);
});
