import { defineEvent } from '../../platform/events';
import type { Member } from './tables';

export type MemberRef = Pick<Member, 'id' | 'organisationId'>;
/** The ids by which outside systems knew a member who no longer exists. */
interface FormerIds {
  id: string;
  externalId: string | null;
}

// These take the members of one organisation, so that an import raises each once for a batch.
// Put their changes after the ones that alter the members.
export const membersCreated = defineEvent<MemberRef[]>('members created');
export const membersUpdated = defineEvent<MemberRef[]>('members updated');
/** One of their `JOB_FIELDS`, or their groups, may have changed. It comes as well as `membersUpdated`. */
export const membersMoved = defineEvent<MemberRef[]>('members moved');
export const membersDeactivated = defineEvent<MemberRef[]>('members deactivated');
export const membersReactivated = defineEvent<MemberRef[]>('members reactivated');

/** The ids of those who can no longer have a team. */
export const managersDemoted = defineEvent<string[]>('managers demoted');
export const memberMerged = defineEvent<{ kept: MemberRef; duplicate: FormerIds }>('member merged');
export const memberErased = defineEvent<{ member: MemberRef; ids: FormerIds }>('member erased');
