import {
  modulePassed,
  courseCompleted,
  courseReset,
  certificateIssued,
  certificateCorrected,
} from '../../learning/events';
import {
  membersCreated,
  membersUpdated,
  membersDeactivated,
  membersReactivated,
  memberMerged,
  memberErased,
} from '../../people/members/events';
import { on } from '../../platform/events';
import { queueWebhooksForEach, queueWebhooks } from './queue';

export const webhookListeners = [
  on(membersCreated, (deps, people) => queueWebhooksForEach(deps, 'member.created', people)),
  on(membersUpdated, (deps, people) => queueWebhooksForEach(deps, 'member.updated', people)),
  on(membersDeactivated, (deps, people) =>
    queueWebhooksForEach(deps, 'member.deactivated', people),
  ),
  on(membersReactivated, (deps, people) =>
    queueWebhooksForEach(deps, 'member.reactivated', people),
  ),
  on(memberMerged, (deps, { kept, duplicate }) =>
    queueWebhooks(deps, 'member.merged', kept, { duplicate }),
  ),
  on(memberErased, (deps, { member, ids }) =>
    queueWebhooks(deps, 'member.deleted', member, { member: ids }),
  ),
  on(modulePassed, (deps, { member, courseId, moduleId, cycle, score }) =>
    queueWebhooks(deps, 'module.completed', member, { courseId, moduleId, cycle, score }),
  ),
  on(courseCompleted, (deps, { member, courseId, cycle }) =>
    queueWebhooks(deps, 'course.completed', member, { courseId, cycle }),
  ),
  on(courseReset, (deps, { member, courseId, cycle }) =>
    queueWebhooks(deps, 'course.reset', member, { courseId, cycle }),
  ),
  on(certificateIssued, (deps, { member, certificate }) =>
    queueWebhooks(deps, 'certificate.issued', member, { certificate }),
  ),
  on(certificateCorrected, (deps, { member, certificate }) =>
    queueWebhooks(deps, 'certificate.corrected', member, { certificate }),
  ),
];
