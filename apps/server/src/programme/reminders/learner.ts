import { addDays } from '@cybershield/core';
import { and, eq, inArray, sql } from 'drizzle-orm';
import { UNTIL_BACK } from '../assignments/due';
import { isOutstanding } from '../assignments/requirements';
import { requirements } from '../assignments/tables';
import { listOutstanding, trainingOf } from '../assignments/view';
import { findBrand } from '../../people/branding/find';
import { members } from '../../people/members/tables';
import { requireOrganisation } from '../../people/organisations/operations';
import type { Day } from '../../people/calendar/calendar';
import { reminderEmail } from './emails';
import { placeFor } from './place';
import type { Reason } from './reason';

/** Two days, not one, so that a date at the weekend is warned of on the Friday. */
const DAYS_BEFORE = [7, 2];
const DAYS_BETWEEN_WHEN_OVERDUE = 7;

/** Whether a requirement has reached a point in its schedule since its last reminder. */
function isScheduled(today: Day) {
  const { dueOn, dueAt, remindedOn, daysAfterReturn } = requirements;
  const ahead = DAYS_BEFORE.map(
    (days) =>
      sql`(${dueOn} <= ${addDays(today, days)} and ${remindedOn} < date(${dueOn}, ${`-${days} days`}))`,
  );
  const overdue = sql`${remindedOn} <= max(${dueOn}, ${addDays(today, -DAYS_BETWEEN_WHEN_OVERDUE)})`;
  // Someone whose date was put off hears of the new one on their return.
  const backOn = sql`date(${dueOn}, -${daysAfterReturn} || ' days')`;
  const isBack = sql`(${backOn} <= ${today} and ${remindedOn} < ${backOn})`;
  return sql`${remindedOn} is null or iif(${dueOn} < ${today}, ${overdue},
    ${dueAt} < ${UNTIL_BACK} and (${sql.join([isBack, ...ahead], sql` or `)}))`;
}

/** On assignment, before the date, when it has passed, and when someone asks. */
export const requirementReminder: Reason = {
  isOwed: (_, { sendsReminders, today }) =>
    sql`exists (select 1 from ${requirements} where ${and(eq(requirements.memberId, members.id), isOutstanding)}
      and (${requirements.isReminderRequested} or ${sendsReminders ? isScheduled(today) : sql`false`}))`,

  async compose(deps, programme, member) {
    const { today } = programme;
    const brand = await findBrand(deps, member.organisationId);
    const outstanding = await listOutstanding(deps, member.id);
    const tasks = outstanding.map(({ requirement, moduleIds }) => ({
      ...{ ...requirement, ...trainingOf(deps, { ...requirement, moduleIds }, brand) },
      isNew: requirement.remindedOn === null,
    }));
    const { name } = await requireOrganisation(deps, member.organisationId);
    const url = await placeFor(deps, programme, member, `/courses/${tasks[0]?.courseId ?? ''}`);
    const told = inArray(
      requirements.id,
      tasks.map(({ id }) => id),
    );
    return {
      content: reminderEmail(member, name, tasks, today, url),
      changes: [
        deps.database.orm
          .update(requirements)
          .set({ remindedOn: today, isReminderRequested: false })
          .where(told),
      ],
    };
  },
};
