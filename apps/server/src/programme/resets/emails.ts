import { ukDate, type Course } from '@cybershield/core';
import { and, eq, isNotNull } from 'drizzle-orm';
import { z } from 'zod';
import { courseSummaries } from '../../learning/progress/tables';
import { isMemberAtWork } from '../../people/absences/away';
import { Postponed } from '../../platform/outbox/delivery-errors';
import type { BulkLane } from '../../platform/outbox/lanes';
import { queueDelivery } from '../../platform/outbox/queue';
import type { Change } from '../../platform/db/writer';
import type { Deps } from '../../platform/deps';
import { deliverMail } from '../../people/mail/deliver-mail';
import type { Email } from '../../platform/mail/layout';
import { queuedMailSchema } from '../../platform/mail/queue-mail';
import { findMember } from '../../people/members/find';
import type { Member } from '../../people/members/tables';
import { readProgramme } from '../settings/settings';
import { greet } from '../reminders/emails';
import { placeFor } from '../reminders/place';
import { defineDeliveryHandler } from '../../platform/outbox/delivery-handlers';

const KEPT = 'Your earlier results and certificates stay on your record.';
const LABEL = 'Go to my training';
const NO_LINK = 'You will find it where you took it last time.';

const noticeSchema = queuedMailSchema.extend({
  /** When a warning stops being true. Word of the reset itself then takes its place. */
  expiresAt: z.number().optional(),
  /** The course to retake. The notice stops being true once they have. */
  courseId: z.string().optional(),
});
type Notice = z.infer<typeof noticeSchema>;

function mailLearner(
  deps: Deps,
  member: Member,
  path: string,
  content: Email,
  limit: Pick<Notice, 'expiresAt' | 'courseId'>,
): Change[] {
  const { id: memberId, name, email, organisationId } = member;
  if (!email) return [];
  const action = { label: LABEL, url: deps.settings.baseUrl + path };
  const whole = { ...content, paragraphs: [greet(member), ...content.paragraphs], action };
  const payload: Notice = { to: { name, address: email }, letter: whole, memberId, ...limit };
  const lane: BulkLane = `notices:${organisationId}`;
  return [
    queueDelivery(deps, {
      kind: 'mail',
      lane,
      recipient: email,
      summary: content.subject,
      payload,
      memberId,
    }),
  ];
}

async function hasFinished({ database }: Deps, memberId: string, courseId: string) {
  const isFinished = and(
    eq(courseSummaries.memberId, memberId),
    eq(courseSummaries.courseId, courseId),
    isNotNull(courseSummaries.completedAt),
  );
  return (await database.orm.$count(courseSummaries, isFinished)) > 0;
}

/** A notice may wait in a backlog or for someone's return, so its address and link are chosen as it leaves. */
async function deliverNotice(
  deps: Deps,
  id: string,
  { expiresAt = Infinity, courseId, ...mail }: Notice,
): Promise<void> {
  const member = await findMember(deps, mail.memberId ?? '');
  if (!member?.email || member.status === 'deactivated' || expiresAt <= deps.clock()) return;
  if (courseId && (await hasFinished(deps, member.id, courseId))) return;
  const { action, ...content } = mail.letter;
  const programme = await readProgramme(deps, member.organisationId);
  if (!(await isMemberAtWork(deps, member.id, programme.today))) throw new Postponed();
  const path = action ? new URL(action.url).pathname : '/courses';
  const url = await placeFor(deps, programme, member, path);
  const paragraphs = content.paragraphs.filter((text) => text !== NO_LINK);
  const ending = url
    ? { paragraphs, action: { label: LABEL, url } }
    : { paragraphs: [...paragraphs, NO_LINK] };
  const to = { name: member.name, address: member.email };
  await deliverMail(deps, id, { ...mail, to, letter: { ...content, ...ending } }, 'bulk');
}

export function warningMail(deps: Deps, member: Member, { title }: Course, dueAt: number) {
  const day = ukDate(dueAt);
  return mailLearner(
    deps,
    member,
    '/profile',
    {
      subject: `${title} is due again on ${day}`,
      heading: 'Your training is due again soon',
      paragraphs: [
        `Your organisation repeats its security training from time to time. On ${day}, your progress in ${title} will be reset so that you can take it again.`,
        `There is nothing to do before then. ${KEPT}`,
      ],
    },
    { expiresAt: dueAt },
  );
}

export const resetMail = (deps: Deps, member: Member, { id, title }: Course) =>
  mailLearner(
    deps,
    member,
    `/courses/${id}`,
    {
      subject: `Time to retake ${title}`,
      heading: 'Time to refresh your training',
      paragraphs: [
        `Your progress in ${title} has been reset, ready for you to take it again. ${KEPT}`,
      ],
    },
    { courseId: id },
  );

export const noticeDelivery = defineDeliveryHandler({
  kind: 'mail',
  lanePrefix: 'notices:',
  payload: noticeSchema,
  deliver: deliverNotice,
});
