import { and, eq, ne, notExists } from 'drizzle-orm';
import { requirePassword } from '../../people/accounts/passwords';
import { auditEvent } from '../../platform/audit/record';
import { auditEvents } from '../../platform/audit/tables';
import { closeCheckout } from '../../billing/subscriptions/checkout';
import { mailAdmins } from '../../billing/subscriptions/emails';
import { cancelNow } from '../../billing/subscriptions/refund';
import { requirePayments } from '../../billing/subscriptions/stripe';
import { findBilling, voidUnpaid } from '../../billing/subscriptions/sync';
import { checkouts } from '../../billing/subscriptions/tables';
import { precondition } from '../../platform/db/preconditions';
import type { Deps } from '../../platform/deps';
import { ApiError } from '../../platform/http/api-error';
import { members } from '../../people/members/tables';
import type { MemberActor } from '../../people/sessions/guards';
import { aboutOrganisation, requireCustomer } from '../../people/organisations/operations';
import { organisations } from '../../people/organisations/tables';

/**
 * The columns that name an organisation and have no foreign key to erase them by. `schema.test.ts`
 * fails for one that is left out.
 */
export const KNOWN_TO_ORGANISATION_ERASURE = [auditEvents.organisationId, checkouts.buyerId];

/** It comes before an erasure: were it to fail, there must still be an organisation to try again from. */
async function stopBilling(deps: Deps, id: string) {
  await closeCheckout(deps, id);
  const link = (await findBilling(deps, id))?.link;
  if (!link || link.state === 'ended') return;
  await cancelNow(requirePayments(deps).stripe, link.subscriptionId);
  await voidUnpaid(deps, link.subscriptionId);
}

function erasure(deps: Deps, actor: MemberActor, { id, name }: { id: string; name: string }) {
  const { orm } = deps.database;
  const about = aboutOrganisation(id);
  return [
    orm.delete(organisations).where(eq(organisations.id, id)),
    orm.delete(checkouts).where(eq(checkouts.buyerId, id)),
    auditEvent(deps, actor, {
      type: 'subscription.changed',
      ...about,
      details: { endsAt: deps.clock() },
    }),
    auditEvent(deps, actor, { type: 'organisation.deleted', ...about, details: { name } }),
  ];
}

const blankEvents = ({ database }: Deps, id: string) =>
  database.orm
    .update(auditEvents)
    .set({ email: null, address: null, userAgent: null })
    .where(eq(auditEvents.organisationId, id));

/** Lets a sole member cancel and erase everything, leavers' records included. Their account stays. */
export async function eraseOrganisation(deps: Deps, actor: MemberActor, password: string) {
  const { database } = deps;
  const { orm } = database;
  const { organisationId: id } = actor;
  const organisation = await requireCustomer(deps, id);
  const others = orm
    .select()
    .from(members)
    .where(
      and(
        eq(members.organisationId, id),
        ne(members.status, 'deactivated'),
        ne(members.id, actor.member.id),
      ),
    );
  if (await others.get()) {
    const fix = 'Deactivate or delete everyone else first.';
    throw new ApiError('SEATS_IN_USE', `Only its last member can erase an organisation. ${fix}`);
  }
  await requirePassword(deps, actor, password);

  await stopBilling(deps, id);
  await database.write([
    precondition(database, notExists(others)),
    ...erasure(deps, actor, organisation),
    blankEvents(deps, id),
  ]);
}

/** The provider's way, however many people it has. Their accounts stay, with no membership. */
export async function eraseCustomer(
  deps: Deps,
  quinl: MemberActor,
  id: string,
  { name, password }: { name: string; password: string },
) {
  const organisation = await requireCustomer(deps, id);
  if (name !== organisation.name)
    throw new ApiError('INVALID_REQUEST', `name: Type ${organisation.name} to confirm.`);
  await requirePassword(deps, quinl, password);
  await stopBilling(deps, id);
  const subject = `${name} has been deleted`;
  const paragraphs = [
    `We have ended the subscription for ${name}, and erased its people, training records and certificates. Your own account remains.`,
  ];
  await deps.database.write([
    // First, so that the trail keeps where the deletion came from.
    blankEvents(deps, id),
    ...erasure(deps, quinl, organisation),
    ...(await mailAdmins(deps, id, {
      subject,
      heading: subject,
      paragraphs,
      isFromOperator: true,
    })),
  ]);
}
