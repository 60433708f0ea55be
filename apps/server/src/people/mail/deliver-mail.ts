import { and, eq, or } from 'drizzle-orm';
import { findBrand, findPrintLogo } from '../branding/find';
import type { Deps } from '../../platform/deps';
import { members } from '../members/tables';
import { type MailPriority, priorityOf } from '../../platform/outbox/lanes';
import type { About } from '../../platform/outbox/queue';
import { layOut, type Email } from '../../platform/mail/layout';
import { withinMailLimits } from '../../platform/mail/limits';
import type { Mail } from '../../platform/mail/mailer';
import { type QueuedMail, queuedMailSchema } from '../../platform/mail/queue-mail';
import { defineDeliveryHandler } from '../../platform/outbox/delivery-handlers';
import { withholdInvitation } from '../invitations/hold';

async function organisationOf({ database }: Deps, { memberId, accountId }: About) {
  const isSignedInAs = and(eq(members.accountId, accountId ?? ''), eq(members.status, 'active'));
  const found = await database.orm
    .select({ organisationId: members.organisationId })
    .from(members)
    .where(or(eq(members.id, memberId ?? ''), isSignedInAs))
    .get();
  return found?.organisationId;
}

/** Naming the organisation lets the page show its brand before anyone has logged in. */
function leadingTo(organisationId: string, content: Email, baseUrl: string): Email {
  if (!content.action?.url.startsWith(`${baseUrl}/`)) return content;
  const url = new URL(content.action.url);
  url.searchParams.set('org', organisationId);
  return { ...content, action: { ...content.action, url: url.href } };
}

/** An e-mail is laid out as it leaves, so whatever queues one has no brand to read. */
async function compose(deps: Deps, { to, letter: content, ...about }: QueuedMail): Promise<Mail> {
  const { baseUrl } = deps.settings;
  const organisationId = content.isFromOperator ? undefined : await organisationOf(deps, about);
  const brand = await findBrand(deps, organisationId);
  if (!brand || !organisationId) return { to, ...layOut(content, baseUrl) };
  return {
    to,
    fromName: brand.productName,
    logo: (await findPrintLogo(deps, brand))?.toString('base64'),
    ...layOut(leadingTo(organisationId, content, baseUrl), baseUrl, brand),
  };
}

export async function deliverMail(
  deps: Deps,
  id: string,
  mail: QueuedMail,
  priority: MailPriority,
) {
  const composed = await compose(deps, mail);
  await withinMailLimits(deps, () => deps.mailer.send(id, composed, priority));
}

export const mailDelivery = defineDeliveryHandler({
  kind: 'mail',
  payload: queuedMailSchema,
  async deliver(deps, id, mail, lane) {
    // An invitation to one person shares the lane of other account mail.
    if (!(await withholdInvitation(deps, mail)))
      await deliverMail(deps, id, mail, priorityOf(lane));
  },
});
