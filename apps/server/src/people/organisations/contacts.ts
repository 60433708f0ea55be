import type { Contact } from '@cybershield/core';
import { and, eq } from 'drizzle-orm';
import type { Deps } from '../../platform/deps';
import { members } from '../members/tables';

/** Whom a learner who is turned away can ask. */
export const adminContacts = ({ database }: Deps, organisationId: string): Promise<Contact[]> =>
  database.orm
    .select({ name: members.name, email: members.email })
    .from(members)
    .where(
      and(
        eq(members.organisationId, organisationId),
        eq(members.status, 'active'),
        eq(members.role, 'admin'),
      ),
    )
    .orderBy(members.createdAt)
    .limit(3);
