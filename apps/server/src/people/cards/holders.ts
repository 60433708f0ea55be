import { sql } from 'drizzle-orm';
import { members } from '../members/tables';

// Conditions on the row of `members` at hand.

/** They have no account, no address to send an invitation to, and no host or LMS that signs them in. */
export const hasNoOtherSignIn = sql`(${members.accountId} is null and ${members.email} is null
  and not exists (select 1 from identities where identities.member_id = ${members.id}))`;

export const hasCard = sql`exists (select 1 from sign_in_cards as held where held.member_id = ${members.id})`;
