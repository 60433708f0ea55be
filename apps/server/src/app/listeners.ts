import type { Listener } from '../platform/deps';
import { integrationListeners } from '../integrations/listeners';
import { programmeListeners } from '../programme/listeners';
import { reportingListeners } from '../reporting/listeners';

/** An event's listeners run in this order, and their changes are applied in it. */
export const LISTENERS: Listener[] = [
  ...programmeListeners,
  ...integrationListeners,
  ...reportingListeners,
];
