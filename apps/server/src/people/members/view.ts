import { isoTime, percentOf, timeSchema } from '@cybershield/core';
import { eq, sql, type SQL } from 'drizzle-orm';
import { alias } from 'drizzle-orm/sqlite-core';
import { z } from 'zod';
import type { Deps } from '../../platform/deps';
import { hasCard } from '../cards/holders';
import { groupRefSchema, groupsOfMember } from '../groups/membership';
import { absenceFields, viewAbsences } from '../absences/view';
import { mfaFactors } from '../mfa/tables';
import { lastActiveAt, modulesDone, PROGRESS, progressOf, totalModules } from './figures';
import { noSuchMember } from './find';
import { externalIdOf } from './identities';
import { members } from './tables';
import { hasSignedIn, openProposal } from './address';
import { jobOf, jobSchema } from './fields';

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

const managers = alias(members, 'managers');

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

export async function readMembers(deps: Deps, where: SQL): Promise<z.infer<typeof memberSchema>[]> {
  const rows = await selectMembers(deps, where);
  const absenceOf = await viewAbsences(
    deps,
    rows.map(({ member }) => member),
  );
  return rows.map((row) => ({ ...viewRow(deps, row), ...absenceOf(row.member.id) }));
}

export async function viewMember(deps: Deps, id: string) {
  const [member] = await readMembers(deps, eq(members.id, id));
  if (!member) throw noSuchMember();
  return member;
}
