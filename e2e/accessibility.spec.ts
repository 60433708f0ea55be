import { BASICS, COURSES, findModule } from '../apps/server/test/support/api';
import { audit } from './support/audit';
import { expect, test } from './support/fixtures';

/** Between them, these modules hold every step type and layout. Each audits the screens named. */
const TOURS = {
  introduction: /^(video|cards|email question)/,
  'recognizing-threats': /^(cards|call question)/,
  phishing: /^(sequence|text question)/,
  'safe-browsing': /^(popup|panels)/,
  'mobile-security': /^popup phone/,
  'data-backup': /^(page|sequence)/,
  'credit-profile': /^panels/,
  'remote-work': /^panels/,
  'data-protection': /^(panels|audio)/,
};

test('the tours leave out no step type or layout', () => {
  const kindsIn = (modules: (typeof COURSES)[number]['modules']) =>
    new Set(
      modules.flatMap(({ steps }) =>
        steps.map((step) => [step.type, Reflect.get(step, 'layout')].join()),
      ),
    );
  expect(kindsIn(Object.keys(TOURS).map((id) => findModule(id).module))).toEqual(
    kindsIn(COURSES.flatMap(({ modules }) => modules)),
  );
});

for (const [moduleId, wanted] of Object.entries(TOURS)) {
  test(`axe finds nothing in the steps of ${moduleId}`, async ({ page, openModule, driver }) => {
    const audited = new Set<string>();
    driver.onScreen = async (name) => {
      if (!wanted.test(name) || audited.has(name)) return;
      audited.add(name);
      await audit(page, name);
    };
    await openModule(moduleId);
    await driver.finishLesson(findModule(moduleId).module);
    expect(audited.size).toBeGreaterThan(0);
  });
}

test('axe finds nothing in a quiz, its results or the end of a course', async ({
  page,
  openModule,
  driver,
  learner,
}) => {
  const lesson = learner.inModule('phishing');
  await learner.passCourse(BASICS, 1, 1);
  await lesson.finishLesson();
  await openModule('phishing');
  await driver.answer(await driver.questionAt(lesson.module, 0), false);
  await audit(page, 'quiz');
  await driver.forward().click();
  await driver.takeQuiz(lesson.module, { from: 1 });
  await expect(driver.button('Retake Quiz')).toBeVisible();
  await audit(page, 'quiz failed');
  await driver.button('Retake Quiz').click();
  await driver.takeQuiz(lesson.module);
  await driver.expectPass();
  await audit(page, 'quiz passed');
  await driver.button('Complete Module').click();
  await expect(driver.button(/Download PDF/)).toBeVisible();
  await audit(page, 'course finished');
});

test('axe finds nothing on a locked module or an error', async ({ page, open }) => {
  await open(`course="${BASICS}" module="phishing"`);
  await expect(page.getByText('Please log in to access course content.')).toBeVisible();
  await audit(page, 'locked');
  await open('course="unknown"');
  await expect(page.getByText("We couldn't find this course.")).toBeVisible();
  await audit(page, 'error');
});
