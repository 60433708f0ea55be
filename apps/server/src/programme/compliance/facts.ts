import { addDays, type Facts } from '@cybershield/core';
import { and, eq, isNotNull } from 'drizzle-orm';
import { courseSummaries, moduleRecords } from '../../learning/progress/tables';
import { absences } from '../../people/absences/tables';
import { dayOf } from '../../people/calendar/calendar';
import type { Member } from '../../people/members/tables';
import type { Deps } from '../../platform/deps';
import { isOpen } from '../assignments/requirements';
import { hasBegun } from '../assignments/status';
import { assignments, requirements } from '../assignments/tables';
import { readAutoResets } from '../resets/settings';
import type { ProgrammeNow } from '../settings/settings';

const ALWAYS = '0000-01-01';

const modulesOf = ({ library }: Deps, courseId: string) =>
  library.courses.find(({ id }) => id === courseId)?.modules.map(({ id }) => id) ?? [];

async function readAsks(deps: Deps, memberId: string): Promise<Facts['asks']> {
  const rows = await deps.database.orm
    .select({ requirement: requirements, assignment: assignments })
    .from(requirements)
    .innerJoin(assignments, eq(assignments.id, requirements.assignmentId))
    .where(and(eq(requirements.memberId, memberId), isOpen, hasBegun(deps.clock())))
    .orderBy(requirements.courseId);
  return rows.map(({ requirement, assignment: { courseId, moduleIds, days } }) => ({
    ...{ courseId, moduleIds: moduleIds ?? modulesOf(deps, courseId), askedOn: ALWAYS },
    dueOn: requirement.usualDueOn ?? requirement.dueOn,
    days: requirement.daysAfterReturn ?? days,
  }));
}

/** Each pass in the current cycles, then each whole course, which stays complete when it gains a module. */
async function readCompletions(
  deps: Deps,
  memberId: string,
  timeZone: string,
): Promise<Facts['completions']> {
  const { orm } = deps.database;
  const summaries = await orm
    .select()
    .from(courseSummaries)
    .where(eq(courseSummaries.memberId, memberId));
  const { courseId, cycle, moduleId, completedAt } = moduleRecords;
  const passes = await orm
    .select({ courseId, cycle, moduleId, completedAt })
    .from(moduleRecords)
    .where(and(eq(moduleRecords.memberId, memberId), isNotNull(completedAt)))
    .orderBy(completedAt);
  const done = [
    ...passes
      .filter((pass) =>
        summaries.some((each) => each.courseId === pass.courseId && each.cycle === pass.cycle),
      )
      .map((pass) => ({ ...pass, moduleIds: [pass.moduleId] })),
    ...summaries.map((summary) => ({ ...summary, moduleIds: modulesOf(deps, summary.courseId) })),
  ];
  return done.flatMap(({ courseId, moduleIds, completedAt: at }) =>
    at === null
      ? []
      : { courseId, moduleIds, completedOn: dayOf(at, timeZone), how: 'passed' as const },
  );
}

/** The facts that decide a member's status today. They are of the current cycles, so they answer for no earlier day. */
export async function readTodaysFacts(
  deps: Deps,
  member: Member,
  { today, timeZone }: ProgrammeNow,
): Promise<Facts> {
  const [asks, completions, spans, autoResetOf] = await Promise.all([
    readAsks(deps, member.id),
    readCompletions(deps, member.id, timeZone),
    deps.database.orm.select().from(absences).where(eq(absences.memberId, member.id)),
    readAutoResets(deps, member.id),
  ]);
  const resets = deps.library.courses.map(({ id }) => ({ courseId: id, ...autoResetOf(id) }));
  return {
    ...{ asks, completions },
    // These days already allow for when each span was entered and ended.
    absences: spans.map(({ sinceOn, backOn }) => ({
      enteredOn: ALWAYS,
      from: sinceOn,
      until: backOn && addDays(backOn, -1),
    })),
    renewals: resets.map(({ courseId, interval }) => ({
      courseId,
      enteredOn: ALWAYS,
      renewal: interval,
    })),
    // A completion is valid until auto-reset has ended it, which notice or a lapse may put off.
    notices: resets.flatMap(({ courseId, dueAt }) =>
      dueAt === null
        ? []
        : {
            courseId,
            enteredOn: today,
            validUntil: dayOf(Math.max(Date.parse(dueAt), deps.clock()), timeZone),
          },
    ),
  };
}
