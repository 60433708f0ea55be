import { addDays } from '@cybershield/core';
import { newcomer } from '../accounts';
import { BASICS } from '../api';
import type { TestVisitor } from '../visitor';
import { accepted } from './sign-up';

/** Someone who has yet to start is given training, and will be away when it falls due. Their dates then change. */
export async function planTimeAway(admin: TestVisitor): Promise<void> {
  const { today } = await accepted(admin.get('/organisation/programme'));
  const starter = { ...newcomer({ email: 'osian@finch.example' }), startsOn: addDays(today, 7) };
  const { id } = await accepted(admin.post('/members', starter));
  const assignment = {
    training: [{ courseId: BASICS }],
    audience: 'people',
    memberIds: [id],
    days: 7,
  };
  await accepted(admin.post('/organisation/assignments', assignment));
  for (const days of [20, 30]) {
    const dates = { from: addDays(today, 10), until: addDays(today, days) };
    await accepted(admin.call('PUT', `/members/${id}/absence`, dates));
  }
}
