import type { ModuleState } from '@cybershield/core';
import type { LearnerActor } from '../../people/access/actor';
import { settleRequirements } from '../../programme/assignments/requirements';
import { learningEvent } from '../../platform/audit/record';
import { issueCertificates } from '../certificates/issue';
import type { Deps } from '../../platform/deps';
import { gradeChanges } from '../../integrations/lti/grades/queue';
import { tallyFirstAttempt } from '../../reporting/reports/tallies';
import { queueWebhooks } from '../../integrations/webhooks/queue';
import type { ModuleEntry } from './library';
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
 * The changes that put a module's new state on a member's record, with the events, grades and
 * certificates that follow. Write them with `saveSummary(after.summary)`.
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
  const changes = moduleChanges(after.summary, moduleId, before.state, state);
  const finishesModule = state.completedAt !== before.state.completedAt;
  if (finishesModule) {
    const details = { courseId, moduleId, cycle, score };
    const event = { type: 'module.completed', organisationId, subjectId: memberId, details };
    changes.push(
      learningEvent(deps, learner, event),
      ...queueWebhooks(deps, 'module.completed', learner, details),
    );
  }
  const [first] = state.attempts;
  if (first?.number === 1 && first.result && first !== before.state.attempts[0]) {
    changes.push(tallyFirstAttempt(memberId, courseId, cycle, moduleId));
  }
  const finishesCourse = after.summary.completedAt !== before.summary.completedAt;
  if (finishesCourse) {
    changes.push(...(await issueCertificates(deps, learner, after.summary, update)));
  }
  if (learner.isGraded && (finishesModule || finishesCourse)) {
    changes.push(...(await gradeChanges(deps, [memberId], [after])));
  }
  const hasBegun = before.state.percent === 0 && state.percent > 0;
  if (hasBegun || finishesCourse || finishesModule) changes.push(settleRequirements(memberId));
  return { after, changes, finishesCourse };
}
