import { timeSchema } from '@cybershield/core';
import { and, count, desc, eq, isNotNull, isNull, ne, sql, type SQL } from 'drizzle-orm';
import { z } from 'zod';
import type { Deps } from '../../platform/deps';
import { readToday } from '../calendar/today';
import { members } from '../members/tables';
import { fitsRule } from './fits-rule';
import { groupRefSchema, inGroup } from './membership';
import { ruleSchema, type Rule } from './rule';
import { valuesOf } from './spells';
import { groupMembers, groups, type Group } from './tables';

const PREVIEWED = 8;

export const groupSchema = z
  .object({
    id: z.string(),
    name: z.string(),
    rule: ruleSchema.nullable().meta({ description: 'Null for a list.' }),
    people: z.int().meta({ description: 'How many are in it, leaving out anyone deactivated.' }),
    createdAt: timeSchema,
  })
  .meta({ id: 'Group' });

async function countSpells({ database }: Deps, which: SQL | undefined) {
  const rows = await database.orm
    .select({ id: groupMembers.groupId, people: count() })
    .from(groupMembers)
    .where(and(which, isNull(groupMembers.endedAt)))
    .groupBy(groupMembers.groupId);
  return new Map(rows.map(({ id, people }) => [id, people]));
}

/**
 * Groups of one organisation with their sizes. It counts `only` some current members, or else everyone
 * `but` a subquery of ids: taking away a few, such as the leavers, spares a visit to every member.
 */
export async function viewGroups(
  deps: Deps,
  all: Group[],
  { only, but }: { only?: SQL; but?: SQL } = {},
): Promise<z.infer<typeof groupSchema>[]> {
  if (!all[0]) return [];
  const among = (ids: SQL) => countSpells(deps, sql`${groupMembers.memberId} in ${ids}`);
  const idsOf = (which: SQL | undefined) =>
    sql`(select ${members.id} from ${members} where ${which})`;
  const leavers = and(
    eq(members.organisationId, all[0].organisationId),
    eq(members.status, 'deactivated'),
  );
  const [counted, leftOut] = await Promise.all([
    only
      ? among(idsOf(only))
      : countSpells(deps, sql`${groupMembers.groupId} in ${valuesOf(all.map(({ id }) => id))}`),
    only ? undefined : among(but ?? idsOf(leavers)),
  ]);
  return all.map(({ id, name, rule, createdAt }) => ({
    ...{ id, name, rule, createdAt: new Date(createdAt).toISOString() },
    people: (counted.get(id) ?? 0) - (leftOut?.get(id) ?? 0),
  }));
}

export const deletedGroupSchema = groupRefSchema.extend({ deletedAt: timeSchema });

/** The latest first. */
export async function listDeleted({ database }: Deps, organisationId: string) {
  const rows = await database.orm
    .select({ id: groups.id, name: groups.name, at: sql<number>`${groups.deletedAt}` })
    .from(groups)
    .where(and(eq(groups.organisationId, organisationId), isNotNull(groups.deletedAt)))
    .orderBy(desc(groups.deletedAt));
  return rows.map(({ at, ...group }) => ({ ...group, deletedAt: new Date(at).toISOString() }));
}

const text = z.string().nullable();

export const previewSchema = z
  .object({
    people: z.int(),
    joining: z.int(),
    leaving: z.int(),
    first: z.array(
      z.object({
        id: z.string(),
        name: z.string(),
        jobTitle: text,
        department: text,
        location: text,
      }),
    ),
  })
  .meta({ id: 'GroupPreview' });

/** Who fits a rule, and how many that would bring into a group or take out of it. */
export async function previewRule(
  deps: Deps,
  organisationId: string,
  { rule, groupId = '' }: { rule: Rule; groupId?: string },
): Promise<z.infer<typeof previewSchema>> {
  const { orm } = deps.database;
  const today = await readToday(deps, organisationId);
  const current = and(
    eq(members.organisationId, organisationId),
    ne(members.status, 'deactivated'),
  );
  const [fits, isIn] = [fitsRule(rule, today), inGroup(groupId)];
  const { id, name, jobTitle, department, location } = members;
  const [[counts = { people: 0, joining: 0, leaving: 0 }], first] = await Promise.all([
    orm
      .select({
        people: sql<number>`total(${fits})`,
        joining: sql<number>`total(${fits} and not ${isIn})`,
        leaving: sql<number>`total(${isIn} and not ${fits})`,
      })
      .from(members)
      .where(current),
    orm
      .select({ id, name, jobTitle, department, location })
      .from(members)
      .where(and(current, fits))
      .orderBy(sql`${name} collate nocase`, id)
      .limit(PREVIEWED),
  ]);
  return { ...counts, first };
}
