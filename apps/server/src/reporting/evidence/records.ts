import { brandedTitle, type Brand } from '@cybershield/core';
import { and, eq, gte, inArray, isNull, lt, or, sql } from 'drizzle-orm';
import { assignments, requirements, type Requirement } from '../../programme/assignments/tables';
import { UNTIL_BACK } from '../../programme/assignments/due';
import { trainingOf } from '../../programme/assignments/view';
import { viewCertificate } from '../../learning/certificates/find';
import { certificates } from '../../learning/certificates/tables';
import type { Deps } from '../../platform/deps';
import type { Cell, Sheet } from '../../platform/exports/csv';
import { moduleRecords } from '../../learning/progress/tables';
import { dayOf } from '../../people/calendar/calendar';
import { memberPages, type Listed } from '../../people/members/pages';
import { members } from '../../people/members/tables';
import { countOutcome, departmentOf, type Figures, type Outcome } from './figures';
import type { Period } from './period';

const PEOPLE_AT_ONCE = 100;

export interface Pack {
  deps: Deps;
  period: Period;
  brand: Brand | null;
  figures: Figures;
}

const ENDINGS = {
  reset: 'A new cycle began',
  left: 'Deactivated',
  unassigned: 'No longer applied to them',
  withdrawn: 'Withdrawn',
  continued: 'Continued in another row',
};
const VIDEOS = {
  watched: 'Watched',
  transcript: 'Read the transcript',
  unavailable: 'Would not load',
};

const JOB_HEADINGS = ['Job title', 'Location', 'Start date', 'End date', 'Language'];

/** A sheet of records, each beginning with whose it is. Leavers are included. */
function sheetOf<Row extends { memberId: string }>(
  { deps, period }: Pack,
  headings: string[],
  read: (memberIds: string[]) => PromiseLike<Row[]>,
  cellsOf: (row: Row, member: Listed) => Cell[],
): Sheet {
  async function* pages() {
    for await (const page of memberPages(
      deps,
      period.organisationId,
      PEOPLE_AT_ONCE,
      period.includes(members.id),
    )) {
      const people = new Map(page.map((member) => [member.id, member]));
      yield (await read([...people.keys()])).flatMap((row) => {
        const member = people.get(row.memberId);
        if (!member) return [];
        const { name, email, staffNumber, department, status } = member;
        return [
          [
            name,
            email,
            staffNumber,
            department,
            status === 'deactivated' ? 'Yes' : 'No',
            ...cellsOf(row, member),
            ...[member.jobTitle, member.location, member.startsOn, member.endsOn, member.language],
          ],
        ];
      });
    }
  }
  return {
    headings: [
      'Name',
      'Email',
      'Staff number',
      'Department',
      'Has left',
      ...headings,
      ...JOB_HEADINGS,
    ],
    pages: pages(),
  };
}

/** As it stood at the end of the period, or when it was closed if that came first. */
function outcomeOf(requirement: Requirement, period: Period): Outcome {
  const { completedAt, dueOn, dueAt, closedAt, awayAt, backAt } = requirement;
  const { end, to, today } = period;
  if (completedAt !== null && completedAt < end)
    return completedAt < dueAt ? 'Completed on time' : 'Completed late';
  const last = Math.min(end - 1, closedAt ?? end);
  if (awayAt !== null && backAt !== null && awayAt <= last && last < backAt) return 'Away';
  if (closedAt !== null && closedAt < end)
    return dueAt <= closedAt ? 'Overdue' : 'Ended before it was due';
  // By the day, since the time zone may have changed since.
  return dueOn <= to && dueOn < today ? 'Overdue' : 'Not yet due';
}

export function assignmentsSheet(pack: Pack): Sheet {
  const { deps, period, brand, figures } = pack;
  const day = (time: number | null) =>
    time === null || time >= period.end ? null : dayOf(time, period.timeZone);
  const wasInForce = and(
    lt(requirements.assignedAt, period.end),
    or(isNull(requirements.closedAt), gte(requirements.closedAt, period.start)),
    // Of requirements that continue one another, the latest speaks for them all.
    sql`not exists (select 1 from duties as later where later.member_id = ${requirements.memberId}
      and later.continues_id = ${requirements.id} and later.assigned_at < ${period.end})`,
  );
  return sheetOf(
    pack,
    ['Training', 'Assigned', 'Due', 'Completed', 'Outcome', 'Ended', 'Why it ended'],
    (ids) =>
      deps.database.orm
        .select({
          memberId: requirements.memberId,
          requirement: requirements,
          moduleIds: assignments.moduleIds,
        })
        .from(requirements)
        .innerJoin(assignments, eq(assignments.id, requirements.assignmentId))
        .where(and(inArray(requirements.memberId, ids), wasInForce))
        .orderBy(requirements.memberId, requirements.id),
    ({ requirement, moduleIds }, member) => {
      const { title } = trainingOf(deps, { ...requirement, moduleIds }, brand);
      const outcome = outcomeOf(requirement, period);
      countOutcome(figures.byTraining, title, outcome);
      countOutcome(figures.byDepartment, departmentOf(figures, member.department), outcome);
      figures.assigned.add(member.id);
      const ended = day(requirement.closedAt);
      return [
        title,
        requirement.assignedOn,
        requirement.dueAt === UNTIL_BACK ? 'After their return' : requirement.dueOn,
        day(requirement.completedAt),
        outcome,
        ended,
        ended && requirement.closedBecause && ENDINGS[requirement.closedBecause],
      ];
    },
  );
}

const IDENTITIES = {
  scorm: 'Not proved: passed in a SCORM package',
  card: 'Signed in by card and PIN',
};

/** The first attempt that passed. */
const passingAttempt = sql<
  string | null
>`(select json_array(attempts.version, attempts.result ->> 'score', attempts.number, attempts.via)
  from attempts where (attempts.member_id, attempts.course_id, attempts.cycle, attempts.module_id)
    = (module_records.member_id, module_records.course_id, module_records.cycle, module_records.module_id)
  and attempts.result ->> 'passed' order by attempts.finished_at limit 1)`;

export function modulesSheet(pack: Pack): Sheet {
  const { deps, period, brand, figures } = pack;
  const { memberId, courseId, moduleId, cycle, completedAt } = moduleRecords;
  const video = sql<keyof typeof VIDEOS | null>`${moduleRecords.lesson} ->> '$.videos[0].ending'`;
  return sheetOf(
    pack,
    [
      'Course',
      'Module',
      'Cycle',
      'Passed',
      'Score (%)',
      'Attempt',
      'Video',
      'Syllabus version',
      'Identity',
    ],
    (ids) =>
      deps.database.orm
        .select({ memberId, courseId, moduleId, cycle, completedAt, video, passingAttempt })
        .from(moduleRecords)
        .where(and(inArray(memberId, ids), period.holds(completedAt)))
        .orderBy(memberId, completedAt),
    (row, member) => {
      const [version, score, number, via] = JSON.parse(row.passingAttempt ?? '[]') as [
        string?,
        number?,
        number?,
        (keyof typeof IDENTITIES | null)?,
      ];
      const at = row.completedAt ?? 0;
      const { passes = 0, first = at, last = at } = figures.versions.get(version ?? '') ?? {};
      if (version)
        figures.versions.set(version, {
          passes: passes + 1,
          first: Math.min(first, at),
          last: Math.max(last, at),
        });
      figures.passes += 1;
      if (via === 'scorm') figures.scormPasses += 1;
      if (via === 'card') figures.cardPasses += 1;
      figures.trained.add(member.id);
      if (member.status === 'deactivated') figures.leavers.add(member.id);
      const modules = deps.library.courses.find(({ id }) => id === row.courseId)?.modules;
      return [
        trainingOf(deps, { ...row, moduleIds: null }, brand).title,
        modules?.find(({ id }) => id === row.moduleId)?.title ?? row.moduleId,
        ...[row.cycle, dayOf(at, period.timeZone), score ?? null, number ?? null],
        ...[row.video && VIDEOS[row.video], version ? versionLabel(version) : null],
        via ? IDENTITIES[via] : null,
      ];
    },
  );
}

/** The letter stops a spreadsheet from reading a hash such as 1234e567 as a number. */
export const versionLabel = (version: string) => `v${version.slice(0, 8)}`;

export function certificatesSheet(pack: Pack): Sheet {
  const { deps, period, brand, figures } = pack;
  return sheetOf(
    pack,
    ['Certificate', 'Name on it', 'Cycle', 'Issued', 'Number', 'Verify at'],
    (ids) =>
      deps.database.orm
        .select()
        .from(certificates)
        .where(and(inArray(certificates.memberId, ids), period.holds(certificates.issuedAt)))
        .orderBy(certificates.memberId, certificates.issuedAt),
    (stored) => {
      const title = brandedTitle(stored.title, brand);
      figures.certificates.set(title, (figures.certificates.get(title) ?? 0) + 1);
      // Excel would round a number of 18 digits.
      return [
        title,
        stored.name,
        stored.cycle,
        dayOf(stored.issuedAt, period.timeZone),
        `No. ${stored.number}`,
        viewCertificate(deps, stored, brand).verifyUrl,
      ];
    },
  );
}
