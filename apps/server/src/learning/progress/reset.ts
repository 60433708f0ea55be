import { auditEvent, type Author } from '../../platform/audit/record';
import { retryOnConflict } from '../../platform/db/preconditions';
import type { Change } from '../../platform/db/writer';
import type { Deps } from '../../platform/deps';
import type { Member } from '../../people/members/tables';
import { eventChanges } from '../../platform/events';
import { courseReset } from '../events';
import { readCourses } from './read-progress';
import { saveSummary } from './save-progress';
import { pastCycles, type CourseSummary } from './tables';

/** The changes that end a cycle and start the next. They conflict if the summary has moved on. */
export async function cycleChanges(
  deps: Deps,
  author: Author,
  summary: CourseSummary,
): Promise<Change[]> {
  const { organisationId, memberId, courseId } = summary;
  const member = { id: memberId, organisationId };
  const cycle = summary.cycle + 1;
  const event = { type: 'course.reset', organisationId, subjectId: memberId };
  return [
    deps.database.orm
      .insert(pastCycles)
      .values({ ...summary, endedAt: deps.clock() })
      .onConflictDoNothing(),
    saveSummary({
      ...{ ...summary, cycle, revision: summary.revision + 1, completedModules: 0 },
      ...{ startedAt: null, completedAt: null, lastModuleId: null, alteredAt: deps.clock() },
    }),
    auditEvent(deps, author, { ...event, details: { courseId, cycle } }),
    ...(await eventChanges(deps, courseReset, { member, courseId, cycle })),
  ];
}

/**
 * Starts a new cycle of one course, or of them all, and returns how many that was. Earlier attempts,
 * completions and certificates stay as history. A cycle that was never opened is left as it is.
 */
export function resetCourses(
  deps: Deps,
  author: Author,
  member: Pick<Member, 'id'>,
  courseId?: string,
): Promise<number> {
  return retryOnConflict(async () => {
    if (courseId !== undefined) deps.library.requireCourse(courseId);
    const begun = (await readCourses(deps.database, member.id))
      .map(({ summary }) => summary)
      .filter(
        (each) =>
          (each.startedAt ?? each.lastModuleId) !== null &&
          each.courseId === (courseId ?? each.courseId),
      );
    if (begun.length > 0) {
      const changes = await Promise.all(
        begun.map((summary) => cycleChanges(deps, author, summary)),
      );
      await deps.database.write(changes.flat());
    }
    return begun.length;
  });
}
