import { sql } from 'drizzle-orm';
import { ltiGrades } from '../../integrations/lti/tables';
import { members, type Member } from '../members/tables';
import { entitlementOf, type Entitlement } from '../organisations/entitlement';

export interface LearnerFields {
  member: Pick<Member, 'id' | 'organisationId' | 'name' | 'status'>;
  standing: Entitlement;
  isGraded: number;
}

/** What every learner token's lookup reads of the row of `members` at hand, for a `json_object`. */
export const learnerFields = sql`
  'member', json_object('id', ${members.id}, 'organisationId', ${members.organisationId},
    'name', ${members.name}, 'status', ${members.status}),
  'standing', ${entitlementOf(members.organisationId)},
  'isGraded', exists (select 1 from ${ltiGrades} where ${ltiGrades.memberId} = ${members.id})`;
