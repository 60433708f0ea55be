import { forPractice, type Action } from '@cybershield/core';
import type { LearnerActor } from '../../people/access/actor';
import type { Deps } from '../../platform/deps';
import { ApiError } from '../../platform/http/api-error';
import { storeOf } from '../progress/progress-store';
import { actInPreview, type Preview } from '../preview/preview';
import type { ModuleEntry } from '../../platform/library';

const PRACTICE: Preview = { purpose: 'practice', require: (entry) => entry, prepare: forPractice };

interface Request {
  saved?: string | undefined;
  action: Action;
}

/** Marks answers in a module that may not have been worked through. Nothing is stored. */
export const practise = (deps: Deps, entry: ModuleEntry, request: Request) =>
  actInPreview(deps, PRACTICE, entry, request);

/** Practice draws on the graded bank, so it is closed while it could give an attempt's answers away. */
export async function practiseAs(
  deps: Deps,
  learner: LearnerActor,
  entry: ModuleEntry,
  request: Request,
) {
  if (request.action.type === 'start-quiz' || request.action.type === 'answer') {
    const { attempt } = (await storeOf(learner).readModuleState(deps, learner, entry)).state;
    if (attempt?.result === null) {
      throw new ApiError(
        'ATTEMPT_OPEN',
        `Finish attempt "${attempt.id}" before practising its quiz.`,
      );
    }
  }
  return practise(deps, entry, request);
}
