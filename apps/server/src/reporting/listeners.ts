import { quizStarted, firstAttemptFinished } from '../learning/events';
import { on } from '../platform/events';
import { countActiveLearner } from './analytics/active-learners';
import { tallyFirstAttempt } from './reports/tallies';

export const reportingListeners = [
  on(quizStarted, (_deps, { member, at }) => countActiveLearner(member.id, at)),
  on(firstAttemptFinished, (_deps, { member, courseId, cycle, moduleId }) => [
    tallyFirstAttempt(member.id, courseId, cycle, moduleId),
  ]),
];
