import { countOf } from '@cybershield/core';
import { and, eq, inArray, sql } from 'drizzle-orm';
import type { Deps } from '../../platform/deps';
import type { Email } from '../../platform/mail/layout';
import type { Day } from '../../people/calendar/calendar';
import { inOrganisation } from '../../people/members/scope';
import { members, type Member } from '../../people/members/tables';
import { isOutstanding } from '../assignments/requirements';
import { requirements } from '../assignments/tables';
import type { ProgrammeNow } from '../settings/settings';
import { greet, whenDue, type Reader } from './emails';
import { requirementReminder } from './learner';
import { dashboardOf, invitationFor } from './place';
import { inCareOf, isRemindedInPerson, readPrintList, type PersonToRemind } from './print-list';
import { canBeMailed, mailableAdmins, recipientFor } from './recipients';
import { printLists } from './tables';

const PAGE = 500;
const MOST_LISTED = 50;

/** Passes each reminder that is due to someone with no address on to whoever answers for them. */
export async function forwardReminders(deps: Deps, programme: ProgrammeNow): Promise<void> {
  const { orm, write } = deps.database;
  const { organisationId, today } = programme;
  const sendsReminders = programme.sendsReminders && programme.forwardsReminders;
  const isOwed = requirementReminder.isOwed(deps, { ...programme, sendsReminders });
  const due = await orm
    .select({ id: members.id, recipientId: sql<string | null>`${recipientFor(today)}` })
    .from(members)
    .where(and(inOrganisation(programme), isRemindedInPerson(today), isOwed));
  if (due.length === 0) return;
  const admins = await orm
    .select({ id: members.id })
    .from(members)
    .where(mailableAdmins(organisationId, today));
  // With nobody at all to tell, a reminder waits.
  const passed = due.filter(({ recipientId }) => recipientId !== null || admins.length > 0);
  for (let at = 0; at < passed.length; at += PAGE) {
    const page = passed.slice(at, at + PAGE);
    const recipients = new Set(
      page.flatMap(({ recipientId }) => recipientId ?? admins.map(({ id }) => id)),
    );
    await write([
      orm
        .update(requirements)
        .set({ remindedOn: today, isReminderRequested: false })
        .where(
          and(
            inArray(
              requirements.memberId,
              page.map(({ id }) => id),
            ),
            isOutstanding,
          ),
        ),
      orm
        .insert(printLists)
        .select(
          sql`select id, true, null from members where ${inArray(members.id, [...recipients])}`,
        )
        .onConflictDoUpdate({ target: printLists.memberId, set: { isOwed: true } }),
    ]);
  }
}

/** Whether the row of `members` at hand is to be sent a list now. One goes each day at most. */
export const isListOwed = (today: Day) =>
  and(
    sql`${members.id} in (select member_id from ${printLists} where is_owed and sent_on is not ${today})`,
    canBeMailed(today),
  );

export function printListEmail(
  reader: Reader & Pick<Member, 'accountId' | 'role'>,
  { rows, total }: { rows: Pick<PersonToRemind, 'name' | 'tasks'>[]; total: number },
  today: Day,
  url: string,
): Email {
  const people = total === 1 ? '1 person' : `${total} people`;
  return {
    subject: `Please remind ${people} about their security training`,
    heading: 'Reminders to pass on',
    paragraphs: [
      greet(reader),
      `These people have security training to do, and no email address. Please tell them, or print the list for them. Anyone who has no way to sign in needs a sign-in card, which ${reader.role === 'viewer' ? 'an admin can print' : 'you can print from the list'}.`,
      ...(total > rows.length ? [`The first ${rows.length} of the ${total}:`] : []),
    ],
    items: rows.map(({ name, tasks }) => ({
      title: name,
      detail: tasks
        .map(
          (task) =>
            `${task.title}, ${whenDue(task.dueOn, today)}. ${task.completedModules} of ${countOf(task.totalModules, 'module')} done.`,
        )
        .join(' '),
    })),
    action: { label: 'Open the list to print', url },
    ...(!reader.accountId && {
      note: 'The list is under Reminder List, once you have logged in. If you cannot, ask your admin for a verification link.',
    }),
  };
}

/** A recipient's message, unless everyone in it has since finished, and the change that records it. */
export async function composeList(deps: Deps, programme: ProgrammeNow, recipient: Member) {
  const { today } = programme;
  const list = await readPrintList(deps, programme, inCareOf(recipient, today), {
    page: 1,
    pageSize: MOST_LISTED,
  });
  const record = deps.database.orm
    .update(printLists)
    .set({ isOwed: false, ...(list.total > 0 && { sentOn: today }) })
    .where(eq(printLists.memberId, recipient.id));
  if (list.total === 0) return { changes: [record] };
  const url =
    (await invitationFor(deps, programme, recipient)) ??
    dashboardOf(deps, recipient, 'reminder-list');
  return { content: printListEmail(recipient, list, today, url), changes: [record] };
}
