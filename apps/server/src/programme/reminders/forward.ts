import { countOf } from '@cybershield/core';
import { and, eq, inArray, not, sql, type SQL } from 'drizzle-orm';
import type { Change } from '../../platform/db/writer';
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

/** Each of some members, with whoever answers for them. With nobody at all to tell, they are left to wait. */
async function withRecipients(
  { database: { orm } }: Deps,
  programme: ProgrammeNow,
  whom: SQL | undefined,
) {
  const { organisationId, today } = programme;
  const people = await orm
    .select({ id: members.id, recipientId: sql<string | null>`${recipientFor(today)}` })
    .from(members)
    .where(whom);
  if (people.length === 0) return [];
  const admins = await orm
    .select({ id: members.id })
    .from(members)
    .where(mailableAdmins(organisationId, today));
  const adminIds = admins.map(({ id }) => id);
  return people
    .map(({ id, recipientId }) => ({ id, recipientIds: recipientId ? [recipientId] : adminIds }))
    .filter(({ recipientIds }) => recipientIds.length > 0);
}

/** Owes a list to whoever answers for these members, together with the change that `record` gives for them. */
async function passOn(
  deps: Deps,
  programme: ProgrammeNow,
  whom: SQL | undefined,
  record: (memberIds: string[]) => Change,
) {
  const { orm, write } = deps.database;
  const passed = await withRecipients(deps, programme, whom);
  for (let at = 0; at < passed.length; at += PAGE) {
    const page = passed.slice(at, at + PAGE);
    const recipients = new Set(page.flatMap(({ recipientIds }) => recipientIds));
    await write([
      record(page.map(({ id }) => id)),
      orm
        .insert(printLists)
        .select(
          sql`select id, true, null from members where ${inArray(members.id, [...recipients])}`,
        )
        .onConflictDoUpdate({ target: printLists.memberId, set: { isOwed: true } }),
    ]);
  }
}

/** Passes each reminder that is due to someone with no address on to whoever answers for them. */
export async function forwardReminders(deps: Deps, programme: ProgrammeNow): Promise<void> {
  const { orm } = deps.database;
  const { organisationId, today } = programme;
  const sendsReminders = programme.sendsReminders && programme.forwardsReminders;
  const isOwed = requirementReminder.isOwed(deps, { ...programme, sendsReminders });
  const areDue = and(inOrganisation(programme), isRemindedInPerson(today), isOwed);
  await passOn(deps, programme, areDue, (ids) =>
    orm
      .update(requirements)
      .set({ remindedOn: today, isReminderRequested: false })
      .where(and(inArray(requirements.memberId, ids), isOutstanding)),
  );
  // A list may have waited for someone who has since left or gone away.
  const areGone = and(
    sql`${members.id} in (select member_id from ${printLists} where is_owed)`,
    sql`+${members.organisationId} = ${organisationId}`,
    not(canBeMailed(today)),
  );
  await passOn(deps, programme, areGone, (ids) =>
    orm.update(printLists).set({ isOwed: false }).where(inArray(printLists.memberId, ids)),
  );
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
