import { moduleStarted, completionRecorded, courseReset } from '../learning/events';
import {
  membersCreated,
  membersMoved,
  membersDeactivated,
  membersReactivated,
  memberMerged,
  managersDemoted,
} from '../people/members/events';
import { absencesChanged } from '../people/absences/events';
import { on } from '../platform/events';
import {
  absenceRequirements,
  joinerRequirements,
  requirementChanges,
  settleRequirements,
  renewRequirements,
} from './assignments/requirements';
import { noticeListeners } from './resets/notice';
import { removeTeamResets } from './resets/settings';

export const programmeListeners = [
  ...noticeListeners,
  on(membersCreated, joinerRequirements),
  on(membersMoved, requirementChanges),
  on(membersDeactivated, requirementChanges),
  on(membersReactivated, requirementChanges),
  on(memberMerged, (deps, { kept }) => requirementChanges(deps, [kept])),
  on(memberMerged, (deps, { kept }) => absenceRequirements(deps, [kept])),
  on(absencesChanged, absenceRequirements),
  on(managersDemoted, (deps, ids) => [removeTeamResets(deps, ids)]),
  on(moduleStarted, (_deps, { member }) => [settleRequirements(member.id)]),
  on(completionRecorded, (_deps, { learner }) => [settleRequirements(learner.id)]),
  on(courseReset, (deps, { member, courseId }) => renewRequirements(deps, member, courseId)),
];
