import { createApiKey } from '../../../src/people/api-keys/operations';
import { OPERATOR } from '../../../src/platform/audit/record';
import type { AccountOptions } from '../../support/accounts';
import { BASICS, learnerWith, testLearner } from '../../support/api';
import { brandAsFinch } from '../../support/brand';
import { CONNECTIONS } from '../../support/lti';
import { makePackage } from '../../support/scorm';
import { importLeaver } from '../../support/staff-lists';
import { accepted } from '../../support/releases/sign-up';
import { eventTypeSchema } from '../../../src/integrations/webhooks/events';
import { SCOPES } from '../../../src/platform/http/scopes';
import type { Stage } from './stage';

/** A paying organisation with one of everything. All that it keeps private has `mark` in it. */
export async function furnish({ shop, lms, receiver }: Stage, mark: string) {
  const { browser, account, organisationId } = await shop.customer({
    ...{ seats: 50, organisationName: `${mark} Ltd` },
  });
  const boughtAt = shop.deps.clock();
  const post = (path: string, body?: object) => accepted(browser.post(path, body));
  const named = (firstName: string) => ({
    ...{ firstName, lastName: `${mark}son` },
    email: `${firstName}@${mark}.example`.toLowerCase(),
  });
  const hire = (firstName: string, options: AccountOptions) =>
    shop.account({ organisationId, ...named(firstName), ...options });

  const inbox = receiver.inbox();
  await post('/organisation/webhooks', { url: inbox.url, events: eventTypeSchema.options });
  const origin = `https://${mark.toLowerCase()}.invalid`;
  await post('/organisation/origins', { origin });
  const logo = await brandAsFinch(browser);
  const keyDetails = { name: `${mark} key`, scopes: [...SCOPES] };
  const key = await createApiKey(shop.deps, OPERATOR, organisationId, keyDetails);
  const scorm = (await makePackage(shop.url, browser)).settings;

  await importLeaver(shop.url, key.secret, `Lee ${mark}son`, named('Lee').email);
  const manager = await hire('Morag', { role: 'manager' });
  const employee = await hire('Euan', { role: 'employee' });
  const invited = await post('/members', named('Ivy'));
  const person = { externalId: `${mark}-1`, name: `Siân ${mark}son`, email: named('Sian').email };
  const learner = testLearner(shop.url, key.secret, person);
  await learner.passCourse(BASICS);
  const [{ id: learnerId }] = (await accepted(browser.get('/members?search=sian@'))).rows;
  const memberIds = [learnerId as string, employee.member.id];
  await post('/member-actions', { action: 'assign', memberIds, managerId: manager.member.id });
  await post('/member-actions', {
    action: 'set-department',
    memberIds,
    department: `${mark} team`,
  });
  await post('/organisation/assignments', {
    training: [{ courseId: BASICS }],
    audience: 'people',
    memberIds,
  });

  const list = await post('/groups', { name: `${mark} wardens` });
  await post('/member-actions', { action: 'add-to-group', memberIds, groupId: list.id });

  const connection = await post(CONNECTIONS, { name: `${mark} College`, kind: 'other' });
  const { url } = await post(`${CONNECTIONS}/${connection.id}/invitation`);
  const tool = Object.assign((await lms.register(url)).tool!, { isActive: true });
  const course = lms.addCourse(`${mark} course`, mark);
  const teacher = lms.enrol(course, `Judith ${mark}son`, { roles: ['Instructor'] });
  const student = lms.enrol(course, `Tariq ${mark}son`);
  const link = { title: `${mark} activity`, custom: { course: BASICS } };
  const activity = lms.addActivity(course, tool, link, { scoreMaximum: 100 });
  const { pass } = (await lms.launch(activity, student)).data;
  const launched = shop.visitor({ Authorization: `Bearer ${pass}` });
  const { token } = await accepted(launched.post('/lti/learner-token'));
  await learnerWith(shop.url, () => Promise.resolve(token))
    .inModule('introduction')
    .pass();
  // Complete already, so a launch of it makes a column and sends a grade.
  const custom = { course: BASICS, module: 'introduction' };
  const withoutColumn = lms.addActivity(course, tool, { ...link, custom });

  return {
    ...{ organisationId, admin: account, manager, employee, learner, key, scorm, inbox, boughtAt },
    ...{ hire, tool, activity, withoutColumn, teacher, student, invitedEmail: named('Ivy').email },
    connectionId: connection.id as string,
    /** By the name of the field that takes them. `world.ts` adds the ids that need no choosing. */
    values: {
      memberId: [learnerId],
      managerId: [manager.member.id],
      duplicateId: [employee.member.id],
      after: [learnerId, invited.id],
      userId: [employee.id],
      origin: [origin],
      logoId: [logo.id],
      organisationId: [organisationId],
      org: [organisationId],
      externalId: [person.externalId],
      department: [`${mark} team`],
      search: [mark],
      email: [employee.email, manager.email, person.email],
    } as Record<string, unknown[]>,
  };
}

export type Tenant = Awaited<ReturnType<typeof furnish>>;
