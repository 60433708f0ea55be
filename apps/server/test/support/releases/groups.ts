import { BASICS } from '../api';
import type { TestVisitor } from '../visitor';
import { accepted } from './sign-up';

/** A rule group that someone is in, and a list that had training and has been deleted. */
export async function makeGroups(browser: TestVisitor, memberId: string) {
  const conditions = [{ field: 'department', test: 'is', values: ['Finance'] }];
  await accepted(browser.post('/groups', { name: 'Finance', rule: { match: 'all', conditions } }));
  const { id } = await accepted(browser.post('/groups', { name: 'Pilot' }));
  const assignment = { training: [{ courseId: BASICS }], audience: 'group', groupId: id };
  await accepted(browser.post('/organisation/assignments', assignment));
  await accepted(browser.call('PUT', `/groups/${id}/members`, { memberIds: [memberId] }));
  await accepted(browser.call('DELETE', `/groups/${id}`));
}
