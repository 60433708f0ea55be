import { defineEvent } from '../../platform/events';
import type { MemberRef } from '../members/events';

/** Their span was set, changed or ended. It comes as well as `membersUpdated`. */
export const absencesChanged = defineEvent<MemberRef[]>('absences changed');
