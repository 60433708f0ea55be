import { applyRetention } from '../../../src/admin/leavers/retention';
import type { Deps } from '../../../src/platform/deps';
import { newcomer } from '../accounts';
import { BASICS } from '../api';
import { deliverDue } from '../deliver';
import type { TestVisitor } from '../visitor';
import { accepted } from './sign-up';

/** A starter whose invitation is held, a notice about last year's leaver, and a proposed address. */
export async function describePeople(deps: Deps, browser: TestVisitor, password: string) {
  const starter = newcomer({
    ...{ email: 'nia@finch.example', jobTitle: 'Carer', location: 'Tŷ Gwyn', language: 'cy' },
    ...{ department: 'Care', startsOn: '2070-01-01', endsOn: '2071-01-01' },
  });
  const assignment = {
    training: [{ courseId: BASICS }],
    audience: 'department',
    department: 'Care',
  };
  await accepted(browser.post('/members', starter));
  await accepted(browser.post('/organisation/assignments', { ...assignment, days: 30 }));
  await accepted(browser.call('PUT', '/organisation/leaver-retention', { months: 12 }));
  await accepted(browser.post('/account/address', { email: 'ada.reid@finch.example', password }));
  await applyRetention(deps);
  await deliverDue(deps);
}
