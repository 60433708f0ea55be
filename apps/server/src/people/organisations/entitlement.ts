import { sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import type { Database } from '../../platform/db/database';
import { defineLookup } from '../../platform/db/lookup';
import { ApiError } from '../../platform/http/api-error';
import { allowedOrigins, subscriptions } from './tables';

/** What an organisation's credentials may do just now. It is read afresh for every request. */
export interface Entitlement {
  subscriptionEndsAt: number | null;
  origins: string[];
}

/** The `Entitlement` of an organisation, as JSON. */
export const entitlementOf = (organisationId: SQLWrapper): SQL => sql`json_object(
  'subscriptionEndsAt', (select ${subscriptions.endsAt} from ${subscriptions}
    where ${subscriptions.organisationId} = ${organisationId}),
  'origins', (select json_group_array(${allowedOrigins.origin}) from ${allowedOrigins}
    where ${allowedOrigins.organisationId} = ${organisationId}))`;

const entitlementLookup = defineLookup<{ id: string }, Entitlement>((key) =>
  entitlementOf(key('id')),
);

/** For a caller whose credential does not bring it along. */
export const readEntitlement = async (database: Database, id: string) => ({
  entitlement: await database.find(entitlementLookup, { id }),
});

export const isEntitled = (
  { entitlement }: { entitlement: Pick<Entitlement, 'subscriptionEndsAt'> },
  now: number,
): boolean => entitlement.subscriptionEndsAt === null || entitlement.subscriptionEndsAt > now;

export function requireEntitled(actor: { entitlement: Entitlement }, now: number): void {
  if (isEntitled(actor, now)) return;
  throw new ApiError(
    'SUBSCRIPTION_LAPSED',
    "Access changed: this organisation's subscription has ended. Renewing it restores everything.",
  );
}

export function requireOrigin({ entitlement }: { entitlement: Entitlement }, origin: string): void {
  if (entitlement.origins.includes(origin)) return;
  throw new ApiError(
    'ORIGIN_NOT_ALLOWED',
    `This organisation has not allowed the origin ${origin}. Add it to the allowed origins.`,
  );
}
