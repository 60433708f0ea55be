import { and, inArray, notExists, sql } from 'drizzle-orm';
import { auditEventEach } from '../../platform/audit/record';
import { insertMany } from '../../platform/db/insert-many';
import { precondition } from '../../platform/db/preconditions';
import type { Change } from '../../platform/db/writer';
import { eventChanges } from '../../platform/events';
import { invite } from '../../people/invitations/send';
import { membersCreated } from '../../people/members/events';
import { withLabelKeys } from '../../people/members/labels';
import { members } from '../../people/members/tables';
import { requireOrganisation } from '../../people/organisations/operations';
import {
  awayAndGroupChanges,
  idsOf,
  VIA_IMPORT,
  withRealManagers,
  type ImportJob,
} from './batch-job';
import type { Addition } from './batch-shape';
import { undoRecords } from './undo-records';

export async function addChanges(job: ImportJob, asked: Addition[]): Promise<Change[]> {
  const { deps, author, organisationId } = job;
  const { database } = deps;
  const holding = (people: Addition[]) =>
    database.orm
      .select({ email: members.email })
      .from(members)
      .where(
        and(
          sql`+${members.organisationId} = ${organisationId}`,
          inArray(
            members.email,
            people.flatMap(({ email }) => email ?? []),
          ),
        ),
      );
  // Someone may have been added in another way since the preview.
  const taken = new Set((await holding(asked)).map(({ email }) => email));
  const { people, guard } = await withRealManagers(
    job,
    asked.filter(({ email }) => !email || !taken.has(email)),
  );
  const createdAt = deps.clock();
  const rows = people.map((person) => ({ ...withLabelKeys(person), organisationId, createdAt }));
  const home = await requireOrganisation(deps, organisationId);
  const event = { type: 'member.created', organisationId, details: VIA_IMPORT };
  return [
    precondition(database, notExists(holding(people))),
    guard,
    insertMany(database, members, rows),
    undoRecords(
      job,
      rows.map(({ id }) => ({ id, edit: null })),
    ),
    auditEventEach(deps, author, event, idsOf(rows)),
    ...(await awayAndGroupChanges(job, people)).changes,
    ...(await eventChanges(deps, membersCreated, rows)),
    ...rows.flatMap(({ id, name, email, givenName = null, status }) =>
      email && status === 'invited'
        ? invite(
            deps,
            { id, name, email, givenName },
            home.name,
            null,
            `invitations:${organisationId}`,
          )
        : [],
    ),
  ];
}
