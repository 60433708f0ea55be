import { and, eq, sql, type SQL } from 'drizzle-orm';
import type { Deps } from '../../platform/deps';
import { organisations } from '../../people/organisations/tables';
import { requirePayments } from './stripe';
import { stripeSubscriptions as links } from './tables';

/** The organisations whose present name Stripe has yet to be given. */
export const findRenamed = ({ database }: Deps, which: SQL) =>
  database.orm
    .select({ id: organisations.id, name: organisations.name, customerId: links.customerId })
    .from(links)
    .innerJoin(organisations, eq(organisations.id, links.organisationId))
    .where(and(which, sql`${links.customerName} is not ${organisations.name}`));

/** Sends each name once, so that a billing name which the admin then sets in the portal stays. */
export function syncCustomerName(deps: Deps, organisationId: string): Promise<void> {
  const { database } = deps;
  const isTheirs = eq(links.organisationId, organisationId);
  return database.oneAtATime(`customer name ${organisationId}`, async () => {
    const renamed = await findRenamed(deps, isTheirs).get();
    if (!renamed) return;
    const { customerId, name } = renamed;
    await requirePayments(deps).stripe.customers.update(customerId, { name });
    await database.write([database.orm.update(links).set({ customerName: name }).where(isTheirs)]);
  });
}
