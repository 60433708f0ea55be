import { and, eq, inArray, isNotNull, isNull, ne, not, sql, type SQL } from 'drizzle-orm';
import { z } from 'zod';
import { readKeyedPage } from '../../platform/db/keyed-page';
import { matches } from '../../platform/db/search';
import type { Deps } from '../../platform/deps';
import { inOrder, listQuery, sortedBy } from '../../platform/http/paging';
import { idFilter, syncFields, syncFilter } from '../../platform/http/sync-query';
import { hasStarted, isAtWork, isAway } from '../absences/away';
import type { Day } from '../calendar/calendar';
import { readToday } from '../calendar/today';
import { peopleFilter, peopleMatching } from '../groups/filter';
import { canManage } from '../teams/assign';
import { modulesDone, PROGRESS, progressOf, roughlyActiveAt } from './figures';
import { members } from './tables';
import { isLearner } from './seats';
import { labelKey } from './labels';
import { readMembers } from './view';

export const memberQuery = listQuery().extend({
  ...sortedBy(['name', 'role', 'department', 'progress', 'lastActiveAt', 'createdAt', 'id']),
  ...syncFields,
  externalId: idFilter.meta({ description: 'Finds the member with this id in your system.' }),
  role: z.enum([...members.role.enumValues, 'manager-or-admin']).optional(),
  status: z
    .enum([...members.status.enumValues, 'all'])
    .optional()
    .meta({
      description:
        'Left out, it lists those who are active or invited, unless `changedSince` is given.',
    }),
  progress: z.enum(PROGRESS).optional(),
  department: z.string().optional(),
  managerId: z.string().optional().meta({ description: '`none` lists unassigned employees.' }),
  verified: z.enum(['true', 'false']).optional(),
  ...peopleFilter.shape,
  presence: z
    .enum(['at-work', 'away', 'yet-to-start'])
    .optional()
    .meta({ description: 'Today. Someone who is both away and yet to start is away.' }),
  hasEmail: z.enum(['true', 'false']).optional(),
});
type MemberQuery = z.infer<typeof memberQuery>;

const byName = sql`${members.name} collate nocase`;
const SORTS = {
  name: byName,
  role: members.role,
  department: members.departmentKey,
  progress: modulesDone,
  lastActiveAt: roughlyActiveAt,
  createdAt: members.createdAt,
  id: members.id,
};
const changedAt = sql`coalesce(${members.changedAt}, ${members.createdAt})`;

export const isUnassigned = and(eq(members.role, 'employee'), isNull(members.managerId));

const PRESENCE = {
  'at-work': isAtWork,
  away: isAway,
  'yet-to-start': (day: Day) => and(not(hasStarted(day)), not(isAway(day))),
};

async function filtersOf(deps: Deps, organisationId: string, query: MemberQuery) {
  const { search, role, progress, department, managerId, verified, externalId } = query;
  // A copy that is kept in step must hear of leavers.
  const status = query.status ?? (query.changedSince && 'all');
  const filters = [
    syncFilter(query, { id: members.id, changedAt }),
    externalId &&
      sql`${members.id} in (select member_id from identities where kind = 'api' and issuer = ''
      and identities.organisation_id = ${organisationId} and subject = ${externalId})`,
    matches(search, members.name, members.email, members.department, members.staffNumber),
    status ? status !== 'all' && eq(members.status, status) : ne(members.status, 'deactivated'),
    role && (role === 'manager-or-admin' ? canManage : eq(members.role, role)),
    progress && and(isLearner, eq(progressOf(deps), progress)),
    department && eq(members.departmentKey, labelKey(department)),
    managerId && (managerId === 'none' ? isUnassigned : eq(members.managerId, managerId)),
    verified && (verified === 'true' ? isNotNull : isNull)(members.accountId),
    peopleMatching(query),
    query.presence && PRESENCE[query.presence](await readToday(deps, organisationId)),
    query.hasEmail && (query.hasEmail === 'true' ? isNotNull : isNull)(members.email),
  ];
  return and(...filters.map((filter) => filter || undefined));
}

/** `scope` is whom the caller may see. No filter can widen it. */
export async function listMembers(
  deps: Deps,
  { organisationId }: { organisationId: string },
  scope: SQL | undefined,
  query: MemberQuery,
) {
  const from = sql`${members} where ${and(scope, await filtersOf(deps, organisationId, query))}`;
  const order = [
    ...(query.after ? [] : [inOrder(query.order, SORTS[query.sort]), byName]),
    members.id,
  ];
  return readKeyedPage(deps.database, query, { from, key: members.id, order }, (ids: string[]) =>
    readMembers(deps, inArray(members.id, ids)),
  );
}
