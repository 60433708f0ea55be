import { randomUUID } from 'node:crypto';
import { and, eq } from 'drizzle-orm';
import { auditEvent, type Author } from '../../platform/audit/record';
import type { Deps } from '../../platform/deps';
import { ApiError } from '../../platform/http/api-error';
import { countSeats } from '../members/seats';
import { allowedOrigins, organisations, PROVIDER, subscriptions } from './tables';

export type SubscriptionTerms = Pick<typeof subscriptions.$inferSelect, 'seats' | 'endsAt'>;

type Founding = SubscriptionTerms & { id: string; name: string };

export const aboutOrganisation = (id: string) => ({ organisationId: id, subjectId: id });

/** The changes that create an organisation with a manual subscription. */
export function organisationChanges(deps: Deps, author: Author, { id, ...details }: Founding) {
  const { orm } = deps.database;
  const { name, seats, endsAt } = details;
  return [
    orm.insert(organisations).values({ id, name, createdAt: deps.clock() }),
    orm.insert(subscriptions).values({ organisationId: id, source: 'manual', seats, endsAt }),
    auditEvent(deps, author, { type: 'organisation.created', ...aboutOrganisation(id), details }),
  ];
}

export async function createOrganisation(
  deps: Deps,
  author: Author,
  { id = randomUUID(), ...details }: Omit<Founding, 'id'> & { id?: string },
): Promise<string> {
  await deps.database.write(organisationChanges(deps, author, { id, ...details }));
  return id;
}

export function findOrganisation({ database }: Deps, id: string) {
  return database.orm.select().from(organisations).where(eq(organisations.id, id)).get();
}

export async function requireOrganisation(deps: Deps, id: string) {
  const found = await findOrganisation(deps, id);
  if (!found) throw new ApiError('NOT_FOUND', 'There is no such organisation.');
  return found;
}

/** Any organisation but the provider's own. */
export async function requireCustomer(deps: Deps, id: string) {
  if (id === PROVIDER.id)
    throw new ApiError('NOT_FOUND', 'Your own organisation is not a customer.');
  return requireOrganisation(deps, id);
}

export async function listOrganisations({ database }: Deps) {
  const all = await database.orm
    .select({ id: organisations.id, name: organisations.name, endsAt: subscriptions.endsAt })
    .from(organisations)
    .innerJoin(subscriptions, eq(subscriptions.organisationId, organisations.id))
    .orderBy(organisations.name);
  return Promise.all(
    all.map(async (each) => ({ ...each, ...(await countSeats(database, each.id)) })),
  );
}

/** The changes that allow an origin. */
export function originChanges(deps: Deps, author: Author, id: string, origin: string) {
  const { orm } = deps.database;
  return [
    orm.insert(allowedOrigins).values({ organisationId: id, origin }).onConflictDoNothing(),
    auditEvent(deps, author, {
      type: 'origin.allowed',
      ...aboutOrganisation(id),
      details: { origin },
    }),
  ];
}

export async function allowOrigin(deps: Deps, author: Author, id: string, origin: string) {
  await deps.database.write(originChanges(deps, author, id, origin));
}

export async function removeOrigin(deps: Deps, author: Author, id: string, origin: string) {
  const { orm, write } = deps.database;
  const row = and(eq(allowedOrigins.organisationId, id), eq(allowedOrigins.origin, origin));
  if (!(await orm.$count(allowedOrigins, row))) {
    throw new ApiError('NOT_FOUND', `${origin} is not among this organisation's allowed origins.`);
  }
  await write([
    orm.delete(allowedOrigins).where(row),
    auditEvent(deps, author, {
      type: 'origin.removed',
      ...aboutOrganisation(id),
      details: { origin },
    }),
  ]);
}
