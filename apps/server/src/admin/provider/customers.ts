import { isoTime, timeSchema } from '@cybershield/core';
import { and, eq, exists, inArray, ne, or, sql } from 'drizzle-orm';
import { z } from 'zod';
import { matches } from '../../platform/db/search';
import type { Deps } from '../../platform/deps';
import { readPage, type ListQuery } from '../../platform/http/paging';
import { members } from '../../people/members/tables';
import { subscriptionSchema, viewSubscription } from '../../billing/subscriptions/view';
import { organisations, PROVIDER } from '../../people/organisations/tables';

export const customerSchema = z
  .object({
    id: z.string(),
    name: z.string(),
    subscription: subscriptionSchema,
    admins: z.array(
      z.object({
        id: z.string(),
        name: z.string(),
        email: z.string().nullable(),
        createdAt: timeSchema.nullable(),
      }),
    ),
  })
  .meta({ id: 'Customer' });

const isAdmin = and(eq(members.role, 'admin'), ne(members.status, 'deactivated'));

/** The organisations with their admins, found by either's name or by an admin's address. */
export async function listCustomers(deps: Deps, query: ListQuery) {
  const { orm } = deps.database;
  const named = matches(query.search, organisations.name);
  const withAdmin = orm
    .select()
    .from(members)
    .where(
      and(
        eq(members.organisationId, organisations.id),
        isAdmin,
        matches(query.search, members.name, members.email),
      ),
    );
  const where = and(ne(organisations.id, PROVIDER.id), named && or(named, exists(withAdmin)));

  return readPage(query, await orm.$count(organisations, where), async (limit, offset) => {
    const page = await orm
      .select({ id: organisations.id, name: organisations.name })
      .from(organisations)
      .where(where)
      .orderBy(sql`${organisations.name} collate nocase`, organisations.id)
      .limit(limit)
      .offset(offset);
    const ids = page.map(({ id }) => id);
    const admins = await orm
      .select()
      .from(members)
      .where(and(inArray(members.organisationId, ids), isAdmin))
      .orderBy(members.createdAt);
    return Promise.all(
      page.map(async (organisation) => ({
        ...organisation,
        subscription: await viewSubscription(deps, organisation.id),
        admins: admins
          .filter(({ organisationId }) => organisationId === organisation.id)
          .map(({ id, name, email, createdAt }) => ({
            id,
            name,
            email,
            createdAt: isoTime(createdAt),
          })),
      })),
    );
  });
}
