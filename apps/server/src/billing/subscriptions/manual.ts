import { and, eq, ne, notExists } from 'drizzle-orm';
import { requireSeatsCoverUse, seatsSuffice } from '../../people/members/seats';
import { type SubscriptionTerms, aboutOrganisation } from '../../people/organisations/operations';
import { subscriptions } from '../../people/organisations/tables';
import { type Author, auditEvent } from '../../platform/audit/record';
import { retryOnConflict, precondition } from '../../platform/db/preconditions';
import type { Deps } from '../../platform/deps';
import { ApiError } from '../../platform/http/api-error';
import { stripeSubscriptions as links } from './tables';
import { viewSubscription } from './view';

/** Seats never go below the number in use. */
export function changeSubscription(
  deps: Deps,
  author: Author,
  id: string,
  terms: Partial<SubscriptionTerms>,
) {
  const { database } = deps;
  return retryOnConflict(async () => {
    const { seats, isBilled } = await viewSubscription(deps, id);
    if (isBilled) {
      const fix = 'Its admin changes it under Manage Account.';
      throw new ApiError('PAID_ONLINE', `Stripe is billing this organisation. ${fix}`);
    }
    await requireSeatsCoverUse(database, id, terms.seats ?? seats);
    const billed = and(eq(links.organisationId, id), ne(links.state, 'ended'));
    await database.write([
      precondition(database, notExists(database.orm.select().from(links).where(billed))),
      database.orm
        .update(subscriptions)
        .set({ ...terms, source: 'manual' })
        .where(eq(subscriptions.organisationId, id)),
      seatsSuffice(database, id),
      auditEvent(deps, author, {
        type: 'subscription.changed',
        ...aboutOrganisation(id),
        details: terms,
      }),
    ]);
  });
}
