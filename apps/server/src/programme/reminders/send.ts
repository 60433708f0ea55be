import { and, eq, gt, sql } from 'drizzle-orm';
import { z } from 'zod';
import { inPages } from '../../platform/db/pages';
import type { Change } from '../../platform/db/writer';
import type { Email } from '../../platform/mail/layout';
import type { Deps } from '../../platform/deps';
import { readClockFault } from '../../platform/clock/clock-check';
import { deliverMail } from '../../people/mail/deliver-mail';
import { findMember } from '../../people/members/find';
import { members, type Member } from '../../people/members/tables';
import { isEntitled, readEntitlement } from '../../people/organisations/entitlement';
import { organisations } from '../../people/organisations/tables';
import type { BulkLane } from '../../platform/outbox/lanes';
import { queueDelivery } from '../../platform/outbox/queue';
import { nextWorkingTime } from '../../people/calendar/calendar';
import { readProgramme, type ProgrammeNow } from '../settings/settings';
import { refresherPrompt } from '../refreshers/prompt';
import type { QueuedMail } from '../../platform/mail/queue-mail';
import { PermanentFailure } from '../../platform/outbox/delivery-errors';
import { defineDeliveryHandler } from '../../platform/outbox/delivery-handlers';
import { teamDigest } from './digest';
import { requirementReminder } from './learner';
import { composeList, forwardReminders, isListOwed } from './forward';
import { canBeMailed } from './recipients';
import { reminderLog } from './tables';

/** The most pressing first. One goes each day, and the others wait their turn. */
const REASONS = [requirementReminder, teamDigest, refresherPrompt];
const PREFIX = 'reminder-';
const LIST_PREFIX = 'reminder-list-';
const PAGE = 500;

export const wasSentOn = (today: string) =>
  sql<number>`exists (select 1 from nudges where nudges.member_id = ${members.id} and sent_on >= ${today})`;

/** The place in `REASONS` of the message that the row of `members` at hand is owed now, or null. */
function reasonOwed(deps: Deps, programme: ProgrammeNow) {
  const choices = REASONS.map(
    (reason, index) => sql`when ${reason.isOwed(deps, programme)} then ${index}`,
  );
  // Nested, so that drizzle keeps the table's name on each column.
  return sql<
    number | null
  >`${sql`case when not ${canBeMailed(programme.today)} or ${wasSentOn(programme.today)} then null ${sql.join(choices, sql` `)} end`}`;
}

/** An organisation's programme, provided that this is a time to write to its people. */
async function programmeIfOpen(deps: Deps, organisationId: string) {
  const now = deps.clock();
  if (await readClockFault(deps)) return undefined;
  const programme = await readProgramme(deps, organisationId);
  if (nextWorkingTime(now, programme.timeZone) > now) return undefined;
  return isEntitled(await readEntitlement(deps.database, organisationId), now)
    ? programme
    : undefined;
}

/** Puts each person who is owed a message in the outbox, where they have one place, and one for a list to print. */
export async function queueRemindersFor(
  deps: Deps,
  organisationId: string,
  stopping?: AbortSignal,
) {
  const programme = await programmeIfOpen(deps, organisationId);
  if (!programme) return;
  const { orm, write } = deps.database;
  const isQueued = sql<number>`exists (select 1 from outbox where outbox.id = ${PREFIX} || members.id and outbox.status = 'queued')`;
  const pages = inPages<{
    id: string;
    email: string | null;
    reason: number | null;
    isQueued: number;
  }>((last) =>
    orm
      .select({
        id: members.id,
        email: members.email,
        reason: reasonOwed(deps, programme),
        isQueued,
      })
      .from(members)
      .where(and(eq(members.organisationId, organisationId), gt(members.id, last?.id ?? '')))
      .orderBy(members.id)
      .limit(PAGE),
  );
  const queue = (prefix: string, { id, email }: Pick<Member, 'id' | 'email'>) =>
    queueDelivery(deps, {
      ...{ kind: 'reminder', id: prefix + id, memberId: id, recipient: email ?? '', payload: null },
      lane: `reminders:${organisationId}` satisfies BulkLane,
      summary: 'Training reminder',
    });

  await forwardReminders(deps, programme);
  const owedLists = await orm
    .select({ id: members.id, email: members.email })
    .from(members)
    .where(and(sql`+${members.organisationId} = ${organisationId}`, isListOwed(programme.today)));
  if (owedLists.length > 0) await write(owedLists.map((each) => queue(LIST_PREFIX, each)));

  for await (const page of pages) {
    if (stopping?.aborted) return;
    const changes = page
      .filter(({ reason, isQueued }) => reason !== null && !isQueued)
      .map((each) => queue(PREFIX, each));
    if (changes.length > 0) await write(changes);
  }
}

export async function queueReminders(deps: Deps, stopping?: AbortSignal): Promise<void> {
  const all = await deps.database.orm.select({ id: organisations.id }).from(organisations);
  for (const { id } of all) await queueRemindersFor(deps, id, stopping);
}

/** With no `content` there is nothing to send, and only the changes are written. */
type Owed = { content?: Email; changes: Change[] } | undefined;

async function ownMessage(deps: Deps, programme: ProgrammeNow, member: Member): Promise<Owed> {
  const { orm } = deps.database;
  const [owed] = await orm
    .select({ index: reasonOwed(deps, programme) })
    .from(members)
    .where(eq(members.id, member.id));
  const reason = REASONS[owed?.index ?? -1];
  if (!reason) return undefined;
  const { content, changes } = await reason.compose(deps, programme, member);
  const sent = { memberId: member.id, sentOn: programme.today };
  const log = orm
    .insert(reminderLog)
    .values(sent)
    .onConflictDoUpdate({ target: reminderLog.memberId, set: sent });
  return { content, changes: [log, ...changes] };
}

/** It holds other people's reminders, so it does not wait behind the recipient's own. */
async function listMessage(deps: Deps, programme: ProgrammeNow, member: Member): Promise<Owed> {
  const isOwed = await findMember(deps, member.id, isListOwed(programme.today));
  return isOwed && composeList(deps, programme, member);
}

/**
 * The outbox's delivery handler. It decides and writes at the moment of sending, so a message that was held up
 * never reaches someone who has since finished or left, nor arrives at night.
 */
async function deliverReminder(deps: Deps, id: string): Promise<void> {
  const isList = id.startsWith(LIST_PREFIX);
  const member = await findMember(deps, id.slice((isList ? LIST_PREFIX : PREFIX).length));
  const programme = member && (await programmeIfOpen(deps, member.organisationId));
  if (!member?.email || !programme) return;
  const owed = await (isList ? listMessage : ownMessage)(deps, programme, member);
  if (!owed) return;
  const { content, changes } = owed;
  const record = () => deps.database.write(changes);
  if (!content) return record();

  const mail: QueuedMail = {
    to: { name: member.name, address: member.email },
    letter: content,
    memberId: member.id,
  };
  await deliverMail(deps, `${id}-${programme.today}`, mail, 'bulk').catch(
    async (error: unknown) => {
      // An address that is refused is tried again when its next reminder falls due, not every few minutes.
      if (error instanceof PermanentFailure) await record();
      throw error;
    },
  );
  await record();
}

export const reminderDelivery = defineDeliveryHandler({
  kind: 'reminder',
  payload: z.null(),
  deliver: deliverReminder,
});
