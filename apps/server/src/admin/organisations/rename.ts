import { eq } from 'drizzle-orm';
import { auditEvent, type Author } from '../../platform/audit/record';
import { syncCustomerName } from '../../billing/subscriptions/customer-name';
import type { Deps } from '../../platform/deps';
import { aboutOrganisation, requireCustomer } from '../../people/organisations/operations';
import { organisations } from '../../people/organisations/tables';

export async function renameOrganisation(deps: Deps, author: Author, id: string, name: string) {
  const { orm, write } = deps.database;
  const { name: was } = await requireCustomer(deps, id);
  if (name === was) return;
  await write([
    orm.update(organisations).set({ name }).where(eq(organisations.id, id)),
    auditEvent(deps, author, {
      type: 'organisation.renamed',
      ...aboutOrganisation(id),
      details: { name, was },
    }),
  ]);
  // The name is saved whatever Stripe does, and the billing job tries again.
  await syncCustomerName(deps, id).catch((err: unknown) =>
    deps.log.warn({ err }, 'Stripe was not given the new name'),
  );
}
