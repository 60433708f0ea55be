import type { Deps } from '../../../src/platform/deps';
import { queueRemindersFor } from '../../../src/programme/reminders/send';
import { countLargeTeams } from '../../../src/reporting/reports/team-tallies';
import { BASICS } from '../api';
import type { TestVisitor } from '../visitor';
import { accepted } from './sign-up';

/** A worker with no address, whose manager has left, so that their reminder goes to the manager above. */
export async function addManagementTree(
  deps: Deps,
  admin: TestVisitor,
  key: TestVisitor,
  organisationId: string,
) {
  async function save(name: string, details: object): Promise<string> {
    return (await accepted(key.call('PUT', '/members', { externalId: name, name, ...details }))).id;
  }
  const head = await save('Hal Head', { role: 'manager', email: 'hal@finch.example' });
  const lead = await save('Mo Lead', { role: 'manager', managerId: head });
  const memberIds = [await save('Wyn Worker', { managerId: lead })];
  await accepted(key.post(`/members/${lead}/deactivate`));
  const training = [{ courseId: BASICS }];
  await accepted(
    admin.post('/organisation/assignments', { training, audience: 'people', memberIds }),
  );
  await queueRemindersFor(deps, organisationId);
  await countLargeTeams(deps, undefined, 1);
}
