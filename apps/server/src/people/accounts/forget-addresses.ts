import { and, eq, inArray, notExists, sql } from 'drizzle-orm';
import { auditEvents } from '../../platform/audit/tables';
import type { Change } from '../../platform/db/writer';
import type { Deps } from '../../platform/deps';
import { accounts } from './tables';

/**
 * Takes addresses that members are losing out of the failed sign-ins that no organisation records, where an
 * erasure could no longer find them. One that has an account stays, and goes with that account.
 */
export function forgetAddresses(
  { database: { orm } }: Deps,
  people: { email: string | null }[],
): Change {
  const emails = people.flatMap(({ email }) => email ?? []);
  const isHeld = orm.select().from(accounts).where(eq(accounts.email, auditEvents.email));
  return orm
    .update(auditEvents)
    .set({ email: null })
    .where(
      and(
        inArray(auditEvents.email, emails),
        sql`+${auditEvents.organisationId} is null`,
        notExists(isHeld),
      ),
    );
}
