import { BASICS, learnerWith } from '../apps/server/test/support/api';
import { expect } from './support/fixtures';
import { test } from './support/lms';

test("an LMS's activity for one course leads to no other", async ({
  page,
  server,
  lms,
  invitation,
  driver,
}) => {
  const tool = Object.assign((await lms.register(invitation)).tool!, { isActive: true });
  const activity = lms.addActivity(lms.course, tool, { custom: { course: BASICS } });
  const learner = lms.learners[0]!;
  const { pass } = (await lms.launch(activity, learner)).data;
  const launched = server.visitor({ Authorization: `Bearer ${pass}` });
  const getToken = async () => (await launched.post('/lti/learner-token')).body.token;
  await learnerWith(server.url, getToken).passCourse(BASICS);

  await page.goto(lms.urls.activity(activity, learner));
  await expect(driver.button('Download PDF')).toBeVisible();
  await expect(driver.button(/Courses|next course/)).toHaveCount(0);
  await expect(driver.player).toContainText('There is nothing more to do here.');
});
