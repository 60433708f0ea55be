import { on } from '../../platform/events';
import { memberMerged, membersCreated, membersMoved, membersReactivated } from '../members/events';
import { ruleChanges } from './apply-rules';

export const groupListeners = [
  on(membersCreated, ruleChanges),
  on(membersMoved, ruleChanges),
  // A return can clear an end date.
  on(membersReactivated, ruleChanges),
  on(memberMerged, (deps, { kept }) => ruleChanges(deps, [kept])),
];
