import { isoTime, percentOf, timeSchema } from '@cybershield/core';
import { and, eq, inArray, isNotNull, isNull, ne, sql, type SQL } from 'drizzle-orm';
import { alias } from 'drizzle-orm/sqlite-core';
import { z } from 'zod';
import { readKeyedPage } from '../../platform/db/keyed-page';
import { matches } from '../../platform/db/search';
import type { Deps } from '../../platform/deps';
import { inOrder, listQuery, sortedBy } from '../../platform/http/paging';
import { idFilter, syncFields, syncFilter } from '../../platform/http/sync-query';
import { isAway } from '../absences/away';
import { readToday } from '../calendar/today';
import { hasCard } from '../cards/holders';
import { peopleFilter, peopleMatching } from '../groups/filter';
import { groupRefSchema, groupsOfMember } from '../groups/membership';
import { absenceFields, viewAbsences } from '../absences/view';
import { mfaFactors } from '../mfa/tables';
import { canManage } from '../teams/assign';
import {
  lastActiveAt,
  modulesDone,
  PROGRESS,
  progressOf,
  roughlyActiveAt,
  totalModules,
} from './figures';
import { noSuchMember } from './find';
import { externalIdOf } from './identities';
import { members } from './tables';
import { isLearner } from './seats';
import { hasSignedIn, openProposal } from './address';
import { jobOf, jobSchema } from './fields';
import { labelKey } from './labels';

export const memberSchema = z
  .object({
    id: z.string(),
    externalId: z.string().nullable().meta({ description: 'Their id in your own systems.' }),
    name: z.string(),
    email: z.string().nullable(),
    role: z.enum(members.role.enumValues),
    trains: z.boolean().meta({ description: 'False for a viewer who takes no training or seat.' }),
    status: z.enum(members.status.enumValues),
    ...jobSchema.shape,
    staffNumber: z.string().nullable(),
    manager: z.object({ id: z.string(), name: z.string() }).nullable(),
    groups: z.array(groupRefSchema),
    isVerified: z.boolean().meta({ description: 'Whether they have a sign-in on this site.' }),
    hasSignedIn: z.boolean().meta({ description: 'If so, only they can change their address.' }),
    proposedEmail: z
      .string()
      .nullable()
      .meta({ description: 'A new address that they have yet to confirm.' }),
    leftAt: timeSchema.nullable().meta({ description: 'When they were deactivated.' }),
    hasMfa: z.boolean(),
    hasCard: z.boolean().meta({ description: 'Whether they have a printed sign-in card.' }),
    ...absenceFields,
    progress: z.enum(PROGRESS),
    completedModules: z.int(),
    totalModules: z.int(),
    percent: z.int(),
    createdAt: timeSchema,
    changedAt: timeSchema.meta({ description: 'Of their details, not their progress.' }),
    lastActiveAt: timeSchema.nullable(),
  })
  .meta({ id: 'Member' });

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
  away: z.enum(['true', 'false']).optional(),
  hasEmail: z.enum(['true', 'false']).optional(),
});
type MemberQuery = z.infer<typeof memberQuery>;

const managers = alias(members, 'managers');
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
    query.away && eq(isAway(await readToday(deps, organisationId)), Number(query.away === 'true')),
    query.hasEmail && (query.hasEmail === 'true' ? isNotNull : isNull)(members.email),
  ];
  return and(...filters.map((filter) => filter || undefined));
}

function selectMembers(deps: Deps, where: SQL | undefined) {
  return deps.database.orm
    .select({
      member: members,
      manager: { id: managers.id, name: managers.name },
      externalId: externalIdOf(members.id),
      groups: groupsOfMember,
      hasCard: sql`${hasCard}`.mapWith(Boolean),
      factorId: mfaFactors.id,
      hasSignedIn: sql`${hasSignedIn}`.mapWith(Boolean),
      progress: progressOf(deps),
      done: modulesDone,
      lastActiveAt,
    })
    .from(members)
    .leftJoin(managers, eq(managers.id, members.managerId))
    .leftJoin(mfaFactors, eq(mfaFactors.accountId, members.accountId))
    .where(where);
}

type Row = Awaited<ReturnType<typeof selectMembers>>[number];

function viewRow(deps: Deps, row: Row) {
  const { id, name, email, role, status, accountId, createdAt } = row.member;
  const total = totalModules(deps);
  return {
    ...{ id, name, email, role, status, manager: row.manager, progress: row.progress },
    ...jobOf(row.member),
    ...{
      staffNumber: row.member.staffNumber,
      externalId: row.externalId,
      groups: row.groups,
      hasCard: row.hasCard,
      isVerified: accountId !== null,
      hasSignedIn: row.hasSignedIn,
      proposedEmail: openProposal(deps, row.member),
      leftAt: isoTime(row.member.leftAt),
      hasMfa: row.factorId !== null,
      trains: row.member.trains,
    },
    ...{ completedModules: row.done, totalModules: total, percent: percentOf(row.done, total) },
    createdAt: new Date(createdAt).toISOString(),
    changedAt: new Date(row.member.changedAt ?? createdAt).toISOString(),
    lastActiveAt: isoTime(row.lastActiveAt),
  };
}

async function readMembers(deps: Deps, where: SQL): Promise<z.infer<typeof memberSchema>[]> {
  const rows = await selectMembers(deps, where);
  const absenceOf = await viewAbsences(
    deps,
    rows.map(({ member }) => member),
  );
  return rows.map((row) => ({ ...viewRow(deps, row), ...absenceOf(row.member.id) }));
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

export async function viewMember(deps: Deps, id: string) {
  const [member] = await readMembers(deps, eq(members.id, id));
  if (!member) throw noSuchMember();
  return member;
}
