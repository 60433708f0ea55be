import { attemptNamedBy, type Action } from '@cybershield/core';
import type { LearnerActor } from '../../people/access/actor';
import { certificatesEarnedBy } from '../certificates/find';
import { retryOnConflict } from '../../platform/db/preconditions';
import type { Deps } from '../../platform/deps';
import { ApiError } from '../../platform/http/api-error';
import { requireName } from '../../people/members/own-name';
import { eventChanges } from '../../platform/events';
import type { ModuleEntry } from '../../platform/library';
import { quizStarted } from '../events';
import { progressIn } from './progress';
import { readModuleRecord } from './read-progress';
import { runEngine } from './run-engine';
import { saveSummary } from './save-progress';
import { stateChanges } from './state-changes';

export interface ActionRequest {
  /** The cycle that the learner's screen was showing. */
  cycle: number;
  action: Action;
}

export function requireCycle(current: number, shown: number): void {
  if (current === shown) return;
  const message = `This course is in cycle ${current}, not ${shown}. Load it again.`;
  throw new ApiError('STALE_CYCLE', message);
}

async function applyAction(
  deps: Deps,
  learner: LearnerActor,
  entry: ModuleEntry,
  { cycle, action }: ActionRequest,
) {
  const { course, module } = entry;
  const { id: memberId, organisationId } = learner;
  const place = { courseId: course.id, moduleId: module.id };
  const key = { memberId, ...place, attemptId: attemptNamedBy(action) };
  const before = await readModuleRecord(deps.database, organisationId, key);
  requireCycle(before.summary.cycle, cycle);

  const { now, state, result, view } = await runEngine(deps, module, before.state, action);
  const update = { state, now, score: result.quiz?.score ?? null, actionId: action.id };
  const { after, changes, finishesCourse } = await stateChanges(
    deps,
    learner,
    entry,
    before,
    update,
  );
  if (state.attempts.length > before.state.attempts.length) {
    changes.push(...(await eventChanges(deps, quizStarted, { member: learner, at: now })));
  }
  if (changes.length > 0 || action.type === 'open') {
    await deps.database.write([saveSummary(after.summary), ...changes]);
  }

  const mayHaveEarned = finishesCourse || (result.quiz?.passed && after.summary.completedAt);
  return {
    result,
    state: view,
    course: progressIn(course, after),
    certificates: mayHaveEarned ? await certificatesEarnedBy(deps, memberId, action.id) : [],
  };
}

/** Records one action, with any completion and certificate that it earns, in a single commit. */
export function recordAction(
  deps: Deps,
  learner: LearnerActor,
  entry: ModuleEntry,
  request: ActionRequest,
) {
  if (request.action.type === 'start-quiz') requireName(learner);
  return deps.database.oneAtATime(learner.id, () =>
    retryOnConflict(() => applyAction(deps, learner, entry, request)),
  );
}
