import { isoTime, PROGRESS_STATUSES, timeSchema, UNNAMED } from '@cybershield/core';
import { and, eq, sql } from 'drizzle-orm';
import { z } from 'zod';
import { foldText } from '../../../platform/db/search';
import type { Deps } from '../../../platform/deps';
import { listQuery, pageOf, readPage, sortedBy } from '../../../platform/http/paging';
import { readCourses, type CourseRecord } from '../../../learning/progress/read-progress';
import { fromIssuer } from '../../../people/members/identities';
import { identities, members } from '../../../people/members/tables';
import { ltiIdentity } from '../connections/find';
import { LtiProblem, problemSchema, viewProblem } from '../diagnostics/problems';
import { completionOf, percentOf } from '../grades/score';
import type { PassActor } from '../passes';
import { ltiGrades, type Activity, type Registered } from '../tables';
import { rosterOf } from './roster';

const statusSchema = z.enum(PROGRESS_STATUSES);

export const classQuery = listQuery(25).extend({
  status: statusSchema.optional(),
  ...sortedBy(['percent', 'name']),
});

const rowSchema = z.object({
  id: z.string().meta({ description: "The LMS's id for them." }),
  name: z.string(),
  status: statusSchema,
  percent: z.int().meta({ description: 'Of this activity, in their current cycle.' }),
  completedModules: z.int(),
  quizScore: z.int().nullable().meta({ description: 'The mean of their best scores.' }),
  completedAt: timeSchema.nullable(),
  gradeSent: z.int().nullable(),
});

export const classSchema = pageOf(rowSchema)
  .extend({
    totalModules: z.int(),
    counts: z.object({ 'not-started': z.int(), 'in-progress': z.int(), completed: z.int() }),
    rosterProblem: problemSchema
      .nullable()
      .meta({ description: 'Why it lists only those who have opened the activity.' }),
  })
  .meta({ id: 'LtiClass' });

const modulesIn = ({ library }: Deps, { courseId, moduleId }: Activity) =>
  library.courses
    .filter(({ id }) => id === (courseId ?? id))
    .flatMap(({ id, modules }) => modules.map((module) => ({ courseId: id, moduleId: module.id })))
    .filter((place) => place.moduleId === (moduleId ?? place.moduleId));

/** Only the activity's own modules are looked at, so nothing else of a record reaches the teacher. */
function resultIn(deps: Deps, activity: Activity, courses: CourseRecord[]) {
  const records = modulesIn(deps, activity).flatMap(({ courseId, moduleId }) => {
    const course = courses.find(({ summary }) => summary.courseId === courseId);
    return course?.modules.filter((each) => each.moduleId === moduleId) ?? [];
  });
  const completedAt = completionOf(deps.library.courses, activity, courses);
  const passes = records.flatMap(({ completedAt }) => completedAt ?? []);
  const scores = records.flatMap(({ bestScore }) => bestScore ?? []);
  const begun = records.some((each) => each.percent > 0) ? 'in-progress' : 'not-started';
  return {
    status: completedAt === null ? begun : 'completed',
    percent: percentOf(deps.library.courses, activity, courses),
    completedModules: passes.length,
    quizScore: scores.length ? Math.round(scores.reduce((a, b) => a + b) / scores.length) : null,
    completedAt: isoTime(completedAt),
  } as const;
}

/** The members behind these people, or with no list behind all who have opened the activity. */
function membersOf(
  { database }: Deps,
  connection: Registered,
  activity: Activity,
  subjects?: string[],
) {
  const { subject } = identities;
  const isWanted = subjects
    ? sql`${subject} in (select value from json_each(${JSON.stringify(subjects)}))`
    : sql`${subject} in (select ${ltiGrades.subject} from ${ltiGrades} where ${ltiGrades.activityId} = ${activity.id})`;
  return database.orm
    .select({ subject, memberId: members.id, name: members.name, sent: ltiGrades.sentScore })
    .from(identities)
    .innerJoin(members, eq(members.id, identities.memberId))
    .leftJoin(ltiGrades, and(eq(ltiGrades.activityId, activity.id), eq(ltiGrades.subject, subject)))
    .where(and(fromIssuer(ltiIdentity(connection, '')), isWanted));
}

const byName = new Intl.Collator('en-GB');

/** One class's progress in one activity, including those who have yet to open it. */
export async function readClass(
  deps: Deps,
  { connection, subject: teacher }: PassActor<'teacher'>,
  activity: Activity,
  query: z.infer<typeof classQuery>,
): Promise<z.infer<typeof classSchema>> {
  const answer = await rosterOf(deps, connection, activity);
  // Moodle lists a non-editing teacher as a learner.
  const roster =
    answer instanceof LtiProblem ? undefined : answer.filter(({ subject }) => subject !== teacher);
  const known = await membersOf(
    deps,
    connection,
    activity,
    roster?.map(({ subject }) => subject),
  );
  const bySubject = new Map(known.map((each) => [each.subject, each]));
  const all = await Promise.all(
    (roster ?? known).map(async ({ subject, name }) => {
      const member = bySubject.get(subject);
      const courses = member ? await readCourses(deps.database, member.memberId) : [];
      const person = { id: subject, name: name ?? member?.name ?? UNNAMED };
      return { ...person, ...resultIn(deps, activity, courses), gradeSent: member?.sent || null };
    }),
  );

  const counts = { 'not-started': 0, 'in-progress': 0, completed: 0 };
  for (const { status } of all) counts[status] += 1;
  const words = foldText(query.search ?? '').split(/\s+/);
  const sign = query.order === 'asc' ? 1 : -1;
  const rows = all
    .filter(({ status }) => status === (query.status ?? status))
    .filter(({ name }) => words.every((word) => foldText(name).includes(word)))
    .sort((a, b) =>
      query.sort === 'name'
        ? sign * byName.compare(a.name, b.name)
        : sign * (a.percent - b.percent) || byName.compare(a.name, b.name),
    );
  const page = await readPage(query, rows.length, (limit, offset) =>
    Promise.resolve(rows.slice(offset, offset + limit)),
  );
  const rosterProblem = answer instanceof LtiProblem ? viewProblem(answer.code, null) : null;
  return { ...page, totalModules: modulesIn(deps, activity).length, counts, rosterProblem };
}
