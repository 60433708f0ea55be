import { REFRESHER_QUESTIONS } from '@cybershield/core';
import { eq, sql } from 'drizzle-orm';
import { readCourses } from '../../learning/progress/read-progress';
import type { Email } from '../../platform/mail/layout';
import { greet } from '../reminders/emails';
import { placeFor } from '../reminders/place';
import type { Reason } from '../reminders/reason';
import { reminderLog } from '../reminders/tables';
import { longestGap, refresherDueAt } from './schedule';

export const refresherEmail = (reader: Parameters<typeof greet>[0], url?: string): Email => ({
  subject: 'Two minutes to keep your security training fresh',
  heading: 'A two-minute refresher',
  paragraphs: [
    greet(reader),
    `What we learn fades unless we use it, so ${REFRESHER_QUESTIONS} quick questions are waiting for you${url ? '' : ' where you took your security training'}.`,
    'There is no pass mark, and your completed training and certificates are not affected.',
  ],
  ...(url && { action: { label: 'Take the refresher', url } }),
});

/** Once when it falls due. If it is ignored, again only after the pace's longest gap. */
export const refresherPrompt: Reason = {
  isOwed: ({ clock }, programme) =>
    programme.sendsReminders
      ? sql`(select due.at <= ${clock()} and coalesce(prompted_at, 0) < max(due.at, ${clock() - longestGap(programme)})
          from (select ${refresherDueAt(programme)} as at) as due left join nudges on nudges.member_id = members.id)`
      : sql`false`,

  async compose(deps, programme, member) {
    const begun = (await readCourses(deps.database, member.id)).find(
      ({ summary }) => summary.completedModules > 0,
    );
    const url = await placeFor(
      deps,
      programme,
      member,
      `/courses/${begun?.summary.courseId ?? ''}`,
    );
    return {
      content: refresherEmail(member, url),
      changes: [
        deps.database.orm
          .update(reminderLog)
          .set({ promptedAt: deps.clock() })
          .where(eq(reminderLog.memberId, member.id)),
      ],
    };
  },
};
