import { and, eq, or } from 'drizzle-orm';
import { findBrand, findPrintLogo } from '../../people/branding/find';
import type { Deps } from '../deps';
import { members } from '../../people/members/tables';
import type { MailPriority } from '../outbox/lanes';
import type { About } from '../outbox/queue';
import { layOut, type Email } from './layout';
import { withinMailLimits } from './limits';
import type { Mail } from './mailer';

export type QueuedMail = About & { to: Mail['to']; letter: Email };

async function organisationOf({ database }: Deps, { memberId, accountId }: About) {
  const isSignedInAs = and(eq(members.accountId, accountId ?? ''), eq(members.status, 'active'));
  const found = await database.orm
    .select({ organisationId: members.organisationId })
    .from(members)
    .where(or(eq(members.id, memberId ?? ''), isSignedInAs))
    .get();
  return found?.organisationId;
}

/** Naming the organisation lets the page wear its brand before anyone has logged in. */
function leadingTo(organisationId: string, letter: Email, baseUrl: string): Email {
  if (!letter.action?.url.startsWith(`${baseUrl}/`)) return letter;
  const url = new URL(letter.action.url);
  url.searchParams.set('org', organisationId);
  return { ...letter, action: { ...letter.action, url: url.href } };
}

/** A letter is laid out as it leaves, so whatever queues one has no brand to read. */
async function compose(deps: Deps, { to, letter, ...about }: QueuedMail): Promise<Mail> {
  const { baseUrl } = deps.settings;
  const organisationId = letter.isFromOperator ? undefined : await organisationOf(deps, about);
  const brand = await findBrand(deps, organisationId);
  if (!brand || !organisationId) return { to, ...layOut(letter, baseUrl) };
  return {
    to,
    fromName: brand.productName,
    logo: (await findPrintLogo(deps, brand))?.toString('base64'),
    ...layOut(leadingTo(organisationId, letter, baseUrl), baseUrl, brand),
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
