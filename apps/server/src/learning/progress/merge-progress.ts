import { inArray } from 'drizzle-orm';
import type { Author } from '../../platform/audit/record';
import { awards } from '../certificates/issue';
import { certificates } from '../certificates/tables';
import type { Change } from '../../platform/db/writer';
import type { Deps } from '../../platform/deps';
import type { Member } from '../../people/members/tables';
import { joinCycles, type Cycle } from './join-cycles';
import type { CourseRecord } from './read-progress';
import { saveAttempt, saveModule, progressUnchanged } from './save-progress';
import { attempts, courseSummaries, moduleRecords, pastCycles } from './tables';

const TABLES = [courseSummaries, pastCycles, moduleRecords, attempts, certificates];

async function readAll({ database: { orm } }: Deps, ids: string[]) {
  // First, so that any later write shows as a conflict.
  const summaries = await orm
    .select()
    .from(courseSummaries)
    .where(inArray(courseSummaries.memberId, ids));
  const [past, records, tries, held] = await Promise.all([
    orm.select().from(pastCycles).where(inArray(pastCycles.memberId, ids)),
    orm.select().from(moduleRecords).where(inArray(moduleRecords.memberId, ids)),
    orm.select().from(attempts).where(inArray(attempts.memberId, ids)),
    orm.select().from(certificates).where(inArray(certificates.memberId, ids)),
  ]);
  const cyclesOf = (courseId: string): Cycle[] =>
    [...past, ...summaries]
      .filter((row) => row.courseId === courseId)
      .map((row) => {
        const { memberId, cycle } = row;
        const isIts = (each: { memberId: string; courseId: string; cycle: number }) =>
          each.memberId === memberId && each.courseId === courseId && each.cycle === cycle;
        const rows = { modules: records.filter(isIts), attempts: tries.filter(isIts) };
        return { endedAt: null, lastActiveAt: null, ...row, from: [{ memberId, cycle }], ...rows };
      });
  return { summaries, held, cyclesOf };
}

/**
 * The changes that give one member both histories, with any certificate that adds up to. It also gives
 * the merged records, and says whether either member's current cycle of a course has become history.
 */
export async function mergeProgress(deps: Deps, author: Author, kept: Member, duplicateId: string) {
  const { database, library } = deps;
  const { orm } = database;
  const { id: memberId, organisationId } = kept;
  const ids = [memberId, duplicateId];
  const now = deps.clock();
  const { summaries, held, cyclesOf } = await readAll(deps, ids);
  const revisions = summaries.reduce((sum, { revision }) => sum + revision, 0);
  const changes: Change[] = [
    progressUnchanged(database, ids, revisions),
    ...TABLES.map((table) => orm.delete(table).where(inArray(table.memberId, ids))),
  ];
  const moved = held
    .filter(({ courseId }) => courseId === null)
    .map((each) => ({ ...each, memberId }));
  const merged: CourseRecord[] = [];
  const goingOn: { memberId: string; courseId: string }[] = [];

  for (const courseId of new Set(summaries.map((each) => each.courseId))) {
    const moduleIds = library.courses
      .find(({ id }) => id === courseId)
      ?.modules.map(({ id }) => id);
    joinCycles(cyclesOf(courseId), moduleIds ?? [], now).forEach(
      ({ from, modules, attempts, endedAt, ...times }, index) => {
        const place = { memberId, courseId, cycle: index + 1 };
        const earned = held.filter(
          (each) =>
            each.courseId === courseId &&
            from.some((old) => old.memberId === each.memberId && old.cycle === each.cycle),
        );
        moved.push(...earned.map((each) => ({ ...each, ...place })));
        changes.push(...modules.map((row) => saveModule({ ...row, ...place })));
        changes.push(...attempts.map((row) => saveAttempt({ ...row, ...place })));
        if (endedAt !== null) {
          changes.push(orm.insert(pastCycles).values({ ...times, ...place, endedAt }));
          return;
        }
        // Above either member's, so that an answer already on its way conflicts and is tried again.
        const summary = {
          ...times,
          ...place,
          organisationId,
          revision: revisions + 1,
          lastModuleId: null,
          alteredAt: now,
        };
        changes.push(orm.insert(courseSummaries).values(summary));
        merged.push({ summary, modules });
        goingOn.push(...from.map((each) => ({ ...each, courseId })));
      },
    );
  }

  const finished = merged
    .map(({ summary }) => summary)
    .filter(({ completedAt }) => completedAt !== null);
  const certificateOf = ({ courseId, cycle }: (typeof finished)[number]) =>
    moved.find((each) => each.courseId === courseId && each.cycle === cycle);
  const yetToCount = finished
    .flatMap((each) => certificateOf(each) ?? [])
    .filter(({ countedIn }) => !countedIn);
  const uncounted = new Map(yetToCount.map(({ courseId, id }) => [courseId ?? '', id]));
  const completed = finished.filter((each) => !certificateOf(each));
  changes.push(
    ...moved.map((certificate) =>
      orm.insert(certificates).values({ ...certificate, changedAt: undefined }),
    ),
    ...(await awards(deps, author, kept, { completed, uncounted, actionId: '', issuedAt: now })),
  );
  const isOvertaken = (place: (typeof goingOn)[number]) =>
    !goingOn.some((each) => each.memberId === place.memberId && each.courseId === place.courseId);
  return { changes, records: merged, isOvertaken };
}
