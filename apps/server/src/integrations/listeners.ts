import { completionRecorded, courseReset } from '../learning/events';
import { on } from '../platform/events';
import { hasLtiGrades, gradeChanges } from './lti/grades/queue';
import { resetAttempts } from './scorm/attempts';
import { webhookListeners } from './webhooks/listeners';

export const integrationListeners = [
  ...webhookListeners,
  on(completionRecorded, (deps, { learner, record }) =>
    learner.flags[hasLtiGrades.name] ? gradeChanges(deps, [learner.id], [record]) : [],
  ),
  on(courseReset, (deps, { member, courseId }) => [
    resetAttempts(deps, { memberId: member.id, courseId }),
  ]),
];
