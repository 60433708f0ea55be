import { and, inArray, sql } from 'drizzle-orm';
import { trainingOf } from '../../programme/assignments/view';
import type { Sheet } from '../../platform/exports/csv';
import { moduleRecords } from '../../learning/progress/tables';
import { dayOf } from '../../people/calendar/calendar';
import { sheetOf, type Pack } from './sheet';

const VIDEOS = {
  watched: 'Watched',
  transcript: 'Read the transcript',
  unavailable: 'Would not load',
};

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
