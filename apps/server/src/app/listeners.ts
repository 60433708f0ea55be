import type { Listener } from '../platform/deps';
import { integrationListeners } from '../integrations/listeners';
import { groupListeners } from '../people/groups/listeners';
import { programmeListeners } from '../programme/listeners';
import { reportingListeners } from '../reporting/listeners';

/** An event's listeners run in this order, and their changes are applied in it. */
export const LISTENERS: Listener[] = [
  // First, since requirements and webhooks read the groups that these leave.
  ...groupListeners,
  ...programmeListeners,
  ...integrationListeners,
  ...reportingListeners,
];
