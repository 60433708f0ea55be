import { randomUUID } from 'node:crypto';
import { emptyState, UNNAMED, type ModuleState } from '@cybershield/core';
import { eq } from 'drizzle-orm';
import type { LearnerActor } from '../../people/access/actor';
import { renewRequirements } from '../../programme/assignments/requirements';
import { certificatesEarnedBy } from '../../learning/certificates/find';
import { certificates } from '../../learning/certificates/tables';
import type { Change } from '../../platform/db/writer';
import type { Deps } from '../../platform/deps';
import { readModuleRecord, type CourseRecord } from '../../learning/progress/read-progress';
import { saveSummary } from '../../learning/progress/save-progress';
import { stateChanges } from '../../learning/progress/state-changes';
import { pastCycles, type CourseSummary } from '../../learning/progress/tables';
import type { ModuleEntry } from '../../platform/library';
import { certificateKey } from './attempts';
import type { ScormAttempt } from './tables';

interface Pass {
  /** The attempt and its module, as the pass leaves them. */
  attempt: ScormAttempt;
  state: ModuleState;
  finishesAttempt: boolean;
  now: number;
}

function readRecord({ database }: Deps, learner: LearnerActor, { course, module }: ModuleEntry) {
  const key = { memberId: learner.id, courseId: course.id, moduleId: module.id, attemptId: null };
  return readModuleRecord(database, learner.organisationId, key);
}

/** The changes that show a member as in progress. Their lesson's steps stay their own to do. */
export async function stepChanges(
  deps: Deps,
  learner: LearnerActor,
  entry: ModuleEntry,
  percent: number,
  now: number,
): Promise<Change[]> {
  const record = await readRecord(deps, learner, entry);
  if (percent <= record.state.percent) return [];
  const update = { state: { ...record.state, percent }, now, score: null, actionId: '' };
  const { after, changes } = await stateChanges(deps, learner, entry, record, update);
  return [saveSummary(after.summary), ...changes];
}

/** A module on the record, with these quizzes added. One that is open elsewhere stays the latest. */
function withPass(recorded: ModuleState, passed: ModuleState, now: number): ModuleState {
  const [latest] = recorded.attempts;
  const open = latest?.result === null ? latest : undefined;
  const first = open?.number ?? (latest?.number ?? 0) + 1;
  // The browser chose each id, so it could otherwise name a row that is already there.
  const added = passed.attempts
    .filter(({ result }) => result)
    .map((quiz, index) => ({ ...quiz, id: randomUUID(), number: first + index, via: 'scorm' }));
  return {
    ...(recorded.completedAt === null ? { ...passed, completedAt: now } : recorded),
    bestScore: Math.max(recorded.bestScore ?? 0, passed.bestScore ?? 0),
    attempts: open
      ? [...added, { ...open, number: first + added.length }]
      : [...recorded.attempts, ...added],
  };
}

/** The quizzes up to an earlier pass went on the record with it. */
function sinceEarlierPass(state: ModuleState): ModuleState {
  const earlier = state.attempts.slice(0, -1).findLastIndex(({ result }) => result?.passed);
  return { ...state, attempts: state.attempts.slice(earlier + 1) };
}

const scoreOf = ({ attempts }: ModuleState) =>
  attempts.find(({ result }) => result?.passed)?.result?.score ?? null;

/** A whole course passed again is a new cycle, complete from the start, with its own certificate. */
async function newCycleChanges(
  deps: Deps,
  learner: LearnerActor,
  ended: CourseSummary,
  { attempt, now }: Pass,
): Promise<Change[]> {
  const { courseId, revision } = ended;
  const changes = [
    deps.database.orm
      .insert(pastCycles)
      .values({ ...ended, endedAt: now })
      .onConflictDoNothing(),
    ...(await renewRequirements(deps, learner, courseId)),
  ];
  const fresh = { cycle: ended.cycle + 1, startedAt: null, completedAt: null, alteredAt: now };
  let courseRecord: CourseRecord = { summary: { ...ended, ...fresh }, modules: [] };
  for (const { id: moduleId } of deps.library.requireCourse(courseId).modules) {
    const entry = deps.library.requireModule({ courseId, moduleId });
    const passed = attempt.modules[moduleId] ?? emptyState();
    // They share one commit, so each follows on from the stored revision.
    const before = {
      ...courseRecord,
      summary: { ...courseRecord.summary, revision },
      state: emptyState(),
    };
    const added = await stateChanges(deps, learner, entry, before, {
      ...{ state: withPass(before.state, passed, now), now, score: scoreOf(passed) },
      ...{ actionId: certificateKey(attempt.id), certificateName: attempt.name },
    });
    changes.push(...added.changes);
    courseRecord = added.after;
  }
  return [saveSummary(courseRecord.summary), ...changes];
}

/**
 * The changes that add an attempt's pass to the member's record. An attempt that finishes always has
 * a certificate of its own, in its own name, so it never sees one that the member already held.
 */
export async function passChanges(
  deps: Deps,
  member: LearnerActor,
  entry: ModuleEntry,
  pass: Pass,
): Promise<Change[]> {
  const { attempt, finishesAttempt, now } = pass;
  const learner = member.name === UNNAMED ? { ...member, name: attempt.name } : member;
  const record = await readRecord(deps, learner, entry);
  const ownKey = certificateKey(attempt.id);
  // With earlier passes, the record can be complete before the attempt is. Its certificate waits.
  const waitingKey = `${ownKey}:${attempt.cycle}`;

  const claimed: Change[] = [];
  if (finishesAttempt && record.summary.completedAt !== null) {
    const [waiting] = await certificatesEarnedBy(deps, learner.id, waitingKey);
    if (waiting?.name !== attempt.name) return newCycleChanges(deps, learner, record.summary, pass);
    const { orm } = deps.database;
    claimed.push(
      orm.update(certificates).set({ actionId: ownKey }).where(eq(certificates.id, waiting.id)),
    );
  }

  const passed = sinceEarlierPass(pass.state);
  const { after, changes } = await stateChanges(deps, learner, entry, record, {
    ...{ state: withPass(record.state, passed, now), now, score: scoreOf(passed) },
    ...(finishesAttempt
      ? { actionId: ownKey, certificateName: attempt.name }
      : { actionId: waitingKey }),
  });
  return [saveSummary(after.summary), ...changes, ...claimed];
}
