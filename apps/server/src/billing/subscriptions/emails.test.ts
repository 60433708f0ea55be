import { expect, it } from 'vitest';
import { sharedServer } from '../../../test/support/shared-server';
import { absenceChanges } from '../../people/absences/change';
import { OPERATOR } from '../../platform/audit/record';
import { lapsedEmail, mailAdmins } from './emails';

const server = await sharedServer();
const { deps } = server;

it('writes to an admin who is away only when no admin is at work', async () => {
  const org = await server.organisation();
  const admins = [await org.account({ role: 'admin' }), await org.account({ role: 'admin' })];
  const received = [];
  for (const { member } of admins) {
    const span = { from: '2020-01-01', until: null };
    await deps.database.write(
      await absenceChanges(deps, OPERATOR, [member], span, { setBy: 'admin' }),
    );
    await deps.database.write(await mailAdmins(deps, org.id, lapsedEmail(deps)));
    for (const { email } of admins) received.push((await server.mailTo(email)).length);
  }
  expect(received).toEqual([0, 1, 1, 2]);
});
