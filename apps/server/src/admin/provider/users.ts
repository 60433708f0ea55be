import { isoTime, ROLES, timeSchema, WEEK_MS, type Role } from '@cybershield/core';
import { inArray, or, sql, type SQL } from 'drizzle-orm';
import { z } from 'zod';
import { readKeyedPage } from '../../platform/db/keyed-page';
import { foldText, matches, wordsIn } from '../../platform/db/search';
import type { Deps } from '../../platform/deps';
import { inOrder, listQuery, sortedBy } from '../../platform/http/paging';
import { lastActiveAt, roughlyActiveAt } from '../../people/members/figures';

/** Everyone: each current member under their member id, and each other account under its own. */
const usersWith = (activeAt: SQL) => sql`(
  select id, name, email, role, organisation_id,
    iif(account_id is not null, 'verified', iif(status = 'invited', 'unverified', 'none')) as sign_in,
    account_id, created_at, ${activeAt} as active_at
  from members where status <> 'deactivated'
  union all
  select id, name, email, 'user', null, iif(email_verified, 'verified', 'unverified'),
    id, created_at, last_sign_in_at
  from lone_accounts cross join accounts on id = account_id) as users`;
const USERS = usersWith(roughlyActiveAt);

const SIGN_INS = ['verified', 'unverified', 'none'] as const;

export const userSchema = z
  .object({
    id: z.string(),
    name: z.string(),
    email: z.string().nullable(),
    role: z.enum(ROLES),
    organisationId: z.string().nullable(),
    organisationName: z.string().nullable(),
    signIn: z.enum(SIGN_INS).meta({ description: '`none`: they learn only through a host site.' }),
    hasMfa: z.boolean(),
    createdAt: timeSchema.nullable(),
    lastActiveAt: timeSchema.nullable().meta({ description: 'Their last sign-in or lesson.' }),
  })
  .meta({ id: 'User' });
type User = z.infer<typeof userSchema>;

export const userQuery = listQuery().extend({
  ...sortedBy(['name', 'role', 'lastActiveAt', 'createdAt']),
  role: z.enum(ROLES).optional(),
  signIn: z.enum(SIGN_INS).optional(),
  organisationId: z.string().optional(),
  active: z
    .enum(['true'])
    .optional()
    .meta({ description: 'Only those active in the last 7 days.' }),
});

const byName = sql`name collate nocase`;
const SORTS = {
  name: byName,
  role: sql`role`,
  lastActiveAt: sql`active_at`,
  createdAt: sql`created_at`,
};
const isActive = ({ clock }: Deps) => sql`active_at > ${clock() - WEEK_MS}`;

/** Few organisations and roles match a word, so each is looked at once and not for every person. */
const isFoundBy = (word: string) =>
  or(
    matches(word, sql`name`, sql`email`),
    inArray(
      sql`role`,
      ROLES.filter((role) => role.includes(foldText(word))),
    ),
    sql`organisation_id in (select id from organisations where ${matches(word, sql`name`)})`,
  );

export function listUsers(deps: Deps, query: z.infer<typeof userQuery>) {
  const { orm } = deps.database;
  const { search, role, signIn, organisationId, active } = query;
  const filters = [
    ...wordsIn(search).map(isFoundBy),
    role && sql`role = ${role}`,
    signIn && sql`sign_in = ${signIn}`,
    organisationId && sql`organisation_id = ${organisationId}`,
    active && isActive(deps),
  ].filter((filter): filter is SQL => Boolean(filter));
  const from = sql`${USERS} where ${sql.join([sql`true`, ...filters], sql` and `)}`;
  const order = [inOrder(query.order, SORTS[query.sort]), byName, sql`id`];
  return readKeyedPage<User>(deps.database, query, { from, key: sql`id`, order }, async (ids) => {
    type Stored = Record<'hasMfa' | 'createdAt' | 'lastActiveAt', number | null>;
    const rows = await orm.all<Omit<User, keyof Stored> & Stored>(sql`
      select id, name, email, role, organisation_id as organisationId,
        (select name from organisations where id = organisation_id) as organisationName,
        sign_in as signIn,
        exists (select 1 from mfa_factors where account_id = users.account_id) as hasMfa,
        created_at as createdAt, active_at as lastActiveAt
      from ${usersWith(lastActiveAt)} where id in ${ids}`);
    return rows.map((row) => ({
      ...row,
      hasMfa: row.hasMfa === 1,
      createdAt: isoTime(row.createdAt),
      lastActiveAt: isoTime(row.lastActiveAt),
    }));
  });
}

export const statsSchema = z
  .object({
    total: z.int(),
    verified: z.int(),
    active: z.int().meta({ description: 'Signed in or learned in the last 7 days.' }),
    roles: z.record(z.enum(ROLES), z.int()),
  })
  .meta({ id: 'UserStats' });

export async function countUsers(deps: Deps): Promise<z.infer<typeof statsSchema>> {
  const byRole = ROLES.map((role) => sql`${role}, count(*) filter (where role = ${role})`);
  const { roles, ...counts } = await deps.database.orm.get<
    Record<'total' | 'verified' | 'active', number> & { roles: string }
  >(sql`select count(*) as total, count(*) filter (where sign_in = 'verified') as verified,
      count(*) filter (where ${isActive(deps)}) as active,
      json_object(${sql.join(byRole, sql`, `)}) as roles
    from ${USERS}`);
  return { ...counts, roles: JSON.parse(roles) as Record<Role, number> };
}
