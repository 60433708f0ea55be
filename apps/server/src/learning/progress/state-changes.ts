import type { ModuleState } from '@cybershield/core';
import type { LearnerActor } from '../../people/access/actor';
import { learningEvent } from '../../platform/audit/record';
import { issueCertificates } from '../certificates/issue';
import type { Deps } from '../../platform/deps';
import { eventChanges } from '../../platform/events';
import type { ModuleEntry } from '../../platform/library';
import { moduleStarted, modulePassed, firstAttemptFinished, completionRecorded } from '../events';
import type { CourseRecord } from './read-progress';
import { moduleChanges } from './save-progress';

/** A module's new state, and how it came about. */
export interface StateUpdate {
  state: ModuleState;
  now: number;
  /** The quiz score, where the action finished a quiz. */
  score: number | null;
  /** Stored with any certificate that it earns. */
  actionId: string;
  /** The name for the course's certificate, where that is not the member's. */
  certificateName?: string;
}

function withModule(
  { summary, modules: others }: CourseRecord,
  { course, module }: ModuleEntry,
  { percent, bestScore, completedAt }: ModuleState,
  now: number,
): CourseRecord {
  const modules = [
    ...others.filter(({ moduleId }) => moduleId !== module.id),
    { moduleId: module.id, percent, bestScore, completedAt },
  ];
  const done = course.modules.filter(({ id }) =>
    modules.some((each) => each.moduleId === id && each.completedAt !== null),
  );
  return {
    modules,
    summary: {
      ...summary,
      revision: summary.revision + 1,
      completedModules: done.length,
      startedAt: summary.startedAt ?? (percent > 0 ? now : null),
      completedAt: summary.completedAt ?? (done.length === course.modules.length ? now : null),
      lastModuleId: module.id,
      lastActiveAt: now,
    },
  };
}

/**
 * The changes that put a module's new state on a member's record, with its certificates and its
 * listeners' changes. Write them with `saveSummary(after.summary)`.
 */
export async function stateChanges(
  deps: Deps,
  learner: LearnerActor,
  entry: ModuleEntry,
  before: CourseRecord & { state: ModuleState },
  update: StateUpdate,
) {
  const { state, now, score } = update;
  const { id: memberId, organisationId } = learner;
  const { courseId, cycle } = before.summary;
  const moduleId = entry.module.id;
  const after = withModule(before, entry, state, now);
  const mark = learner.cardSessionId ? ({ via: 'card' } as const) : undefined;
  const changes = moduleChanges(after.summary, moduleId, before.state, state, mark);
  const where = { member: learner, courseId, cycle, moduleId };
  if (before.state.percent === 0 && state.percent > 0) {
    changes.push(...(await eventChanges(deps, moduleStarted, where)));
  }
  const finishesModule = state.completedAt !== before.state.completedAt;
  if (finishesModule) {
    const details = { courseId, moduleId, cycle, score, ...mark };
    const event = { type: 'module.completed', organisationId, subjectId: memberId, details };
    changes.push(
      learningEvent(deps, learner, event),
      ...(await eventChanges(deps, modulePassed, { ...where, score })),
    );
  }
  const [first] = state.attempts;
  if (first?.number === 1 && first.result && first !== before.state.attempts[0]) {
    changes.push(...(await eventChanges(deps, firstAttemptFinished, where)));
  }
  const finishesCourse = after.summary.completedAt !== before.summary.completedAt;
  if (finishesCourse) {
    changes.push(...(await issueCertificates(deps, learner, after.summary, update)));
  }
  if (finishesModule || finishesCourse) {
    changes.push(...(await eventChanges(deps, completionRecorded, { learner, record: after })));
  }
  return { after, changes, finishesCourse };
}
