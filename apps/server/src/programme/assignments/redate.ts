import { isDeepStrictEqual } from 'node:util';
import { and, eq, inArray, sql, type SQL } from 'drizzle-orm';
import type { Change } from '../../platform/db/writer';
import { forReports, type Deps } from '../../platform/deps';
import { readProgramme } from '../settings/settings';
import { throttleCommits } from '../../platform/threads/yielding';
import { redated } from './due';
import { isOutstanding, listOpen } from './requirements';
import { requirements, type Requirement } from './tables';

const PER_COMMIT = 200;

type Dates = Pick<Requirement, 'dueOn' | 'dueAt' | 'timing'>;

/** The sets of dates that unfinished requirements have. `distinct` holds only those, where grouping would sort every row. */
function readGroups(deps: Deps, organisationId: string) {
  const { assignmentId, assignedOn, dueOn, dueAt, timing } = requirements;
  return forReports(deps, organisationId)
    .database.orm.selectDistinct({ assignmentId, assignedOn, dueOn, dueAt, timing })
    .from(requirements)
    .where(and(eq(requirements.organisationId, organisationId), isOutstanding));
}
type Group = Awaited<ReturnType<typeof readGroups>>[number];

async function readIds(deps: Deps, organisationId: string, group: Group): Promise<number[]> {
  const fields = ['assignmentId', 'assignedOn', 'dueOn', 'dueAt'] as const;
  const rows = await forReports(deps, organisationId)
    .database.orm.select({ id: requirements.id, timing: requirements.timing })
    .from(requirements)
    .where(and(isOutstanding, ...fields.map((field) => eq(requirements[field], group[field]))));
  return rows.filter(({ timing }) => isDeepStrictEqual(timing, group.timing)).map(({ id }) => id);
}

/** A new date counts from now, so each requirement is closed as it is and another continues it. */
function continueWith(deps: Deps, ids: number[], unchanged: SQL | undefined, to: Dates): Change[] {
  const { orm } = deps.database;
  const now = deps.clock();
  return [
    orm.update(requirements).set({ closedAt: now, closedBecause: 'continued' }).where(unchanged),
    orm.insert(requirements).select(
      sql`select null, organisation_id, assignment_id, member_id, course_id, ${now}, assigned_on,
          ${to.dueOn}, ${to.dueAt}, is_started, completed_modules, null, null, null, reminded_on, is_chased,
          member_name, department, manager_id, id, ${JSON.stringify(to.timing)}, null, null, null, null, null, null
        from duties where ${inArray(requirements.id, ids)} and closed_because = 'continued' and not exists (
          select 1 from duties as later where later.member_id = duties.member_id and later.continues_id = duties.id)`,
    ),
  ];
}

/**
 * Brings unfinished requirements in step with their assignment's dates and the time zone, in short commits.
 * It is safe to repeat. What is finished stays on time or late, and a day that is over stays over.
 */
export async function redateRequirements(
  deps: Deps,
  organisationId: string,
  stopping?: AbortSignal,
) {
  const { orm, write } = deps.database;
  const groups = await readGroups(deps, organisationId);
  const { today, timeZone } = await readProgramme(deps, organisationId);
  const open = await listOpen(deps, organisationId);
  for (const group of groups) {
    const assignment = open.find(({ id }) => id === group.assignmentId);
    if (!assignment) continue;
    const timing = { dueOn: assignment.dueOn, days: assignment.days };
    const to = { ...redated(assignment, group, timeZone), timing };
    const isSameDay = to.dueOn === group.dueOn;
    if (isSameDay && to.dueOn < today) to.dueAt = group.dueAt;
    if (to.dueAt === group.dueAt && isDeepStrictEqual(timing, group.timing)) continue;

    const all = await readIds(deps, organisationId, group);
    for (let from = 0; from < all.length && !stopping?.aborted; from += PER_COMMIT) {
      const ids = all.slice(from, from + PER_COMMIT);
      const unchanged = and(
        inArray(requirements.id, ids),
        isOutstanding,
        eq(requirements.dueAt, group.dueAt),
      );
      const changes = isSameDay
        ? [orm.update(requirements).set(to).where(unchanged)]
        : continueWith(deps, ids, unchanged, to);
      await throttleCommits(deps, () => write(changes));
    }
  }
}
