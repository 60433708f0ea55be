import {
  courseProgress,
  emptyState,
  isoTime,
  UNNAMED,
  viewState,
  type Course,
  type ModuleState,
} from '@cybershield/core';
import type { LearnerActor } from '../../people/access/actor';
import { listCertificates } from '../../learning/certificates/find';
import { retryOnConflict } from '../../platform/db/preconditions';
import type { Deps } from '../../platform/deps';
import { requireCycle, type ActionRequest } from '../../learning/progress/record-action';
import { runEngine } from '../../learning/progress/run-engine';
import type { ProgressStore } from '../../learning/progress/progress-store';
import { namingChanges, requireName, requireNameable } from '../../people/members/own-name';
import { invalidToken } from '../../people/tokens/learner-token';
import { quizStarted } from '../../learning/events';
import { eventChanges } from '../../platform/events';
import type { ModuleEntry } from '../../platform/library';
import { attemptChanges, findAttempt } from './attempts';
import { passChanges, stepChanges } from './record-changes';
import type { ScormAttempt } from './tables';

/** For each module, since an attempt's progress is one row. */
const MOST_QUIZZES_KEPT = 20;

async function requireAttempt(deps: Deps, learner: LearnerActor, attemptId: string) {
  const attempt = await findAttempt(deps, attemptId);
  // Its member may just have been merged or erased. The caller then fetches another token.
  if (attempt?.memberId !== learner.id) throw invalidToken();
  return attempt;
}

const progressOf = (course: Course, { cycle, completedAt, lastModuleId, modules }: ScormAttempt) =>
  courseProgress(course, {
    ...{ cycle, lastModuleId, completedAt: isoTime(completedAt) },
    modules: course.modules.map(({ id }) => {
      const { percent, bestScore, completedAt } = modules[id] ?? emptyState();
      return { moduleId: id, percent, bestScore, completedAt: isoTime(completedAt) };
    }),
  });

function progressWith(attempt: ScormAttempt, entry: ModuleEntry, state: ModuleState, now: number) {
  const kept = { ...state, attempts: state.attempts.slice(-MOST_QUIZZES_KEPT) };
  const modules = { ...attempt.modules, [entry.module.id]: kept };
  const isComplete = entry.course.modules.every(({ id }) => modules[id]?.completedAt);
  return {
    ...{ modules, lastModuleId: entry.module.id, lastActiveAt: now },
    startedAt: attempt.startedAt ?? (state.percent > 0 ? now : null),
    completedAt: attempt.completedAt ?? (isComplete ? now : null),
  };
}

async function applyAction(
  deps: Deps,
  learner: LearnerActor,
  attempt: ScormAttempt,
  entry: ModuleEntry,
  { cycle, action }: ActionRequest,
) {
  requireCycle(attempt.cycle, cycle);
  if (action.type === 'start-quiz') requireName(attempt);
  const before = attempt.modules[entry.module.id] ?? emptyState();
  const { now, state, result, view } = await runEngine(deps, entry.module, before, action);
  const progress = progressWith(attempt, entry, state, now);
  const after = { ...attempt, ...progress };
  const hasPassed = result.quiz?.passed;

  if (state !== before || action.type === 'open') {
    const changes = attemptChanges(deps, attempt, progress);
    const finishesAttempt = after.completedAt !== attempt.completedAt;
    if (hasPassed) {
      const pass = { attempt: after, state, finishesAttempt, now };
      changes.push(...(await passChanges(deps, learner, entry, pass)));
    } else if (state.percent > before.percent) {
      changes.push(...(await stepChanges(deps, learner, entry, state.percent, now)));
    } else if (state.attempts.length > before.attempts.length) {
      changes.push(...(await eventChanges(deps, quizStarted, { member: learner, at: now })));
    }
    await deps.database.write(changes);
  }

  // A repeat of the answer that finished the course gets the certificate again.
  const quiz = state.attempts.find(({ id }) => id === result.attemptId);
  const { certificates } =
    hasPassed && quiz?.finishedAt === after.completedAt
      ? await listCertificates(deps, learner, { limit: 1, offset: 0 })
      : { certificates: [] };
  return { result, state: view, course: progressOf(entry.course, after), certificates };
}

/** One attempt's own progress. No reply holds anything that was read from the member's record. */
export const attemptStore = (attemptId: string): ProgressStore => ({
  async readProgress(deps, learner) {
    const attempt = await requireAttempt(deps, learner, attemptId);
    return {
      courses: [progressOf(deps.library.requireCourse(attempt.courseId), attempt)],
      due: [],
      hasRefresher: false,
      ...(attempt.name === UNNAMED ? { needsName: true } : { name: attempt.name }),
    };
  },

  async readModuleState(deps, learner, { course, module }) {
    const attempt = await requireAttempt(deps, learner, attemptId);
    const state = attempt.modules[module.id] ?? emptyState();
    const moduleAt = await deps.library.versionsFor(state.attempts);
    return { state: viewState(module, state, moduleAt), course: progressOf(course, attempt) };
  },

  recordAction: (deps, learner, entry, request) =>
    deps.database.oneAtATime(learner.id, () =>
      retryOnConflict(async () => {
        const attempt = await requireAttempt(deps, learner, attemptId);
        return applyAction(deps, learner, attempt, entry, request);
      }),
    ),

  giveName: (deps, learner, name) =>
    retryOnConflict(async () => {
      const attempt = await requireAttempt(deps, learner, attemptId);
      requireNameable(attempt, name);
      if (name === attempt.name) return;
      const namesMember = attempt.createdMember && learner.name === UNNAMED;
      await deps.database.write([
        ...attemptChanges(deps, attempt, { name }),
        ...(namesMember ? await namingChanges(deps, learner, name) : []),
      ]);
    }),
});
