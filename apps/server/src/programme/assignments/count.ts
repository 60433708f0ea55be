import { and, sql, type SQL } from 'drizzle-orm';
import type { Deps } from '../../platform/deps';
import { isOpen } from './requirements';
import { countsAt, hasBegun, type Counts } from './status';
import { requirements } from './tables';

export const byDepartment = sql<string | null>`${requirements.department} collate nocase`;

/** Counts open requirements in groups, with some `fields` of each. It comes as JSON, since there may be thousands. */
async function countGroups<Fields extends Record<string, SQL<unknown>>>(
  { database, clock }: Deps,
  which: SQL | undefined,
  groups: SQL,
  fields: Fields,
) {
  const pairs = (named: Record<string, SQL>) =>
    sql.join(
      Object.entries(named).map(([name, value]) => sql`${name}, ${value}`),
      sql`, `,
    );
  const [found] = await database.orm.values<[string | null]>(sql`select group_concat(each) from (
    select json_object(${pairs(fields)}, 'counts', json_object(${pairs(countsAt(clock()))})) as each
    from ${requirements} where ${and(which, isOpen, hasBegun(clock()))} group by ${groups})`);
  type Group = { [Name in keyof Fields]: Fields[Name]['_']['type'] } & { counts: Counts };
  return JSON.parse(`[${found?.[0] ?? ''}]`) as Group[];
}

/** These two group in the order of an index, and so need no sorting. */
export const countByAssignment = (deps: Deps, which: SQL | undefined) =>
  countGroups(
    deps,
    which,
    sql`${byDepartment}, ${requirements.courseId}, ${requirements.assignmentId}`,
    {
      department: byDepartment,
      courseId: sql<string>`${requirements.courseId}`,
      assignmentId: sql<string>`${requirements.assignmentId}`,
    },
  );

export const countByManager = (deps: Deps, which: SQL | undefined) =>
  countGroups(deps, which, sql`${requirements.managerId}`, {
    id: sql<string | null>`${requirements.managerId}`,
    name: sql<
      string | null
    >`(select name from members where members.id = ${requirements.managerId})`,
  });
