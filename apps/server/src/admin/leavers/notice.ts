import { DAY_MS } from '@cybershield/core';
import { and, eq, gt, inArray, isNotNull, isNull, notExists, or, sql } from 'drizzle-orm';
import { z } from 'zod';
import { isAtWork } from '../../people/absences/away';
import { dayInWords, dayOf, type Day } from '../../people/calendar/calendar';
import { deliverMail } from '../../people/mail/deliver-mail';
import { findMember } from '../../people/members/find';
import { members, type Member } from '../../people/members/tables';
import { organisations } from '../../people/organisations/tables';
import { auditEvent, SCHEDULE } from '../../platform/audit/record';
import { precondition, retryOnConflict } from '../../platform/db/preconditions';
import type { Deps } from '../../platform/deps';
import type { Email } from '../../platform/mail/layout';
import { defineDeliveryHandler } from '../../platform/outbox/delivery-handlers';
import { queueDelivery } from '../../platform/outbox/queue';
import { outbox } from '../../platform/outbox/tables';
import { greet } from '../../programme/reminders/emails';
import {
  earliestErasure,
  leaversOf,
  NOTICE_DAYS,
  periodEndsWithin,
  readRetentionPeriod,
  type Retention,
} from './schedule';

const MOST_PER_NOTICE = 500;
/** A notice also names those of the month after, so that admins get about one a month. */
const GATHERED_DAYS = NOTICE_DAYS + 30;

/** It holds ids and no names, so that an erased person is in no queued notice. */
const noticeSchema = z.object({
  organisationId: z.string(),
  adminId: z.string(),
  leaverIds: z.array(z.string()),
});

const adminsToTell = (organisationId: string, today: Day) =>
  and(
    eq(members.organisationId, organisationId),
    eq(members.status, 'active'),
    eq(members.role, 'admin'),
    isNotNull(members.accountId),
    isAtWork(today),
  );

/** Queues a notice to each admin, if a leaver's period is about to end and none has named them. */
export function queueNotice(deps: Deps, organisationId: string, retention: Retention) {
  const { database, clock } = deps;
  const { orm } = database;
  const lane = `leavers:${organisationId}`;
  const untold = (days: number) =>
    orm
      .select({ id: members.id })
      .from(members)
      .where(
        and(leaversOf(organisationId), isNull(members.erasesOn), periodEndsWithin(retention, days)),
      );
  // One that the mail server refused is tried again a day later.
  const failedLately = and(eq(outbox.status, 'failed'), gt(outbox.dueAt, clock() - DAY_MS));
  const underWay = orm
    .select({ id: outbox.id })
    .from(outbox)
    .where(and(eq(outbox.lane, lane), or(eq(outbox.status, 'queued'), failedLately)));

  return retryOnConflict(async () => {
    if (!(await untold(NOTICE_DAYS).get()) || (await underWay.get())) return;
    const leavers = await untold(GATHERED_DAYS).orderBy(members.leftAt).limit(MOST_PER_NOTICE);
    const leaverIds = leavers.map(({ id }) => id);
    const admins = await orm
      .select()
      .from(members)
      .where(adminsToTell(organisationId, retention.today));
    await database.write([
      precondition(database, notExists(underWay)),
      ...admins.map(({ id: adminId, email }) =>
        queueDelivery(deps, {
          ...{ kind: 'mail', lane, memberId: adminId, recipient: email ?? '' },
          summary: 'Leavers who will be erased',
          payload: { organisationId, adminId, leaverIds },
        }),
      ),
    ]);
  });
}

type Listed = Member & { leftOn: Day; on: Day };

function noticeEmail({ settings }: Deps, admin: Member, months: number, leavers: Listed[]): Email {
  const who = leavers.length === 1 ? '1 leaver' : `${leavers.length} leavers`;
  const [first = ''] = leavers.map(({ on }) => on).sort();
  return {
    subject: `${who} will be erased ${leavers.every(({ on }) => on === first) ? 'on' : 'from'} ${dayInWords(first)}`,
    heading: `${who} will be erased`,
    paragraphs: [
      greet(admin),
      `Your organisation keeps leavers for ${months} ${months === 1 ? 'month' : 'months'}. On the dates below, these people will be erased, with their training records and certificates. It cannot be undone.`,
      'If you need their evidence, download it first. To keep someone, reactivate them, or choose a longer period under Manage Account.',
    ],
    items: leavers.map(({ name, staffNumber, email, leftOn, on }) => ({
      title: [name, staffNumber ?? email].filter(Boolean).join(', '),
      detail: `Left on ${dayInWords(leftOn)}. To be erased on ${dayInWords(on)}.`,
    })),
    action: {
      label: 'See your leavers',
      url: `${settings.baseUrl}/dashboard/admin?tab=users&status=deactivated`,
    },
  };
}

/** A leaver gets their date only once the mail server has accepted a notice that gives it. */
async function deliverNotice(deps: Deps, id: string, notice: z.infer<typeof noticeSchema>) {
  const { orm, write } = deps.database;
  const { organisationId, adminId, leaverIds } = notice;
  const retention = await readRetentionPeriod(deps, organisationId);
  const admin =
    retention && (await findMember(deps, adminId, adminsToTell(organisationId, retention.today)));
  if (!retention || !admin?.email) return;
  const areDue = and(leaversOf(organisationId), periodEndsWithin(retention, GATHERED_DAYS));
  const found = await orm
    .select()
    .from(members)
    .where(and(inArray(members.id, leaverIds), areDue))
    .orderBy(members.leftAt, members.name);
  const leavers = found.map((member): Listed => {
    const leftAt = member.leftAt ?? deps.clock();
    return {
      ...member,
      leftOn: dayOf(leftAt, retention.timeZone),
      on: earliestErasure(retention, leftAt),
    };
  });
  if (leavers.length === 0) return;

  const to = { name: admin.name, address: admin.email };
  const content = noticeEmail(deps, admin, retention.months, leavers);
  await deliverMail(deps, id, { to, letter: content, memberId: adminId }, 'bulk');

  const period = orm
    .select({ months: organisations.leaverRetentionMonths })
    .from(organisations)
    .where(eq(organisations.id, organisationId));
  const told = JSON.stringify(leavers.map(({ id, leftAt, on }) => [id, leftAt, on]));
  await write([
    orm
      .update(members)
      .set({ erasesOn: sql`told.value ->> 2`, changedAt: sql`${members.changedAt}` })
      .from(sql`json_each(${told}) as told`)
      .where(
        and(
          eq(members.id, sql`told.value ->> 0`),
          // Either may have changed while the mail was leaving.
          eq(members.leftAt, sql`told.value ->> 1`),
          sql`${period} = ${retention.months}`,
        ),
      ),
    auditEvent(deps, SCHEDULE, {
      ...{ type: 'leaver-retention.notified', organisationId, subjectId: adminId },
      details: { leavers: leavers.length },
    }),
  ]);
}

export const leaverNoticeDelivery = defineDeliveryHandler({
  kind: 'mail',
  lanePrefix: 'leavers:',
  payload: noticeSchema,
  deliver: deliverNotice,
});
