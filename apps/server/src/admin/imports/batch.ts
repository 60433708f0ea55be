import { and, eq, inArray, ne, notExists, sql } from 'drizzle-orm';
import { auditEvent, auditEventEach, type Author } from '../../platform/audit/record';
import { insertMany } from '../../platform/db/insert-many';
import { precondition } from '../../platform/db/preconditions';
import type { Change } from '../../platform/db/writer';
import type { Deps } from '../../platform/deps';
import { invite } from '../../people/invitations/send';
import { demotionChanges, nameChanges } from '../../people/members/change';
import { leaverChanges, returnerChanges } from '../../people/members/status';
import { members } from '../../people/members/tables';
import { requireOrganisation } from '../../people/organisations/operations';
import { canManage } from '../../people/teams/assign';
import { membersCreated, membersUpdated, membersMoved } from '../../people/members/events';
import { eventChanges } from '../../platform/events';
import { importLeavers } from './tables';
import { EDITABLE, type Batch, type Edit } from './batch-shape';
import { withLabelKeys } from '../../people/members/labels';

interface ImportJob {
  deps: Deps;
  author: Author;
  organisationId: string;
  importId: string;
}

export const seatsTakenBy = ({ kind, people }: Batch): number =>
  kind === 'add' || kind === 'return' ? people.length : 0;

const idsOf = (people: { id: string }[]) => people.map(({ id }) => id);
const details = { via: 'import' };

/** Those who can still be changed. Someone may have left, or been made an admin, since the preview. */
const areOpen = (people: { id: string }[]) =>
  and(
    sql`${members.id} in (select value from json_each(${JSON.stringify(idsOf(people))}))`,
    ne(members.status, 'deactivated'),
    inArray(members.role, ['employee', 'manager']),
  );

export const countOpen = ({ database }: Deps, people: { id: string }[]) =>
  sql`${database.orm.$count(members, areOpen(people))}`;

/** `guard` keeps them so until the commit. */
async function stillOpen({ deps }: ImportJob, people: { id: string }[]) {
  const found = await deps.database.orm.select().from(members).where(areOpen(people));
  return {
    found,
    guard: precondition(deps.database, sql`${countOpen(deps, found)} = ${found.length}`),
  };
}

/** Drops any manager who is no longer one. */
async function withRealManagers<Person extends Edit>(
  { deps }: ImportJob,
  people: Person[],
): Promise<Person[]> {
  const named = [...new Set(people.flatMap(({ managerId }) => managerId ?? []))];
  const found = await deps.database.orm
    .select({ id: members.id })
    .from(members)
    .where(and(inArray(members.id, named), canManage));
  const real = new Set(idsOf(found));
  return people.map((person) =>
    person.managerId && !real.has(person.managerId) ? { ...person, managerId: null } : person,
  );
}

async function addChanges(
  job: ImportJob,
  asked: Extract<Batch, { kind: 'add' }>['people'],
): Promise<Change[]> {
  const { deps, author, organisationId } = job;
  const { database } = deps;
  const holding = (people: typeof asked) =>
    database.orm
      .select({ email: members.email })
      .from(members)
      .where(
        and(
          sql`+${members.organisationId} = ${organisationId}`,
          inArray(
            members.email,
            people.map(({ email }) => email),
          ),
        ),
      );
  // Someone may have been added in another way since the preview.
  const taken = new Set((await holding(asked)).map(({ email }) => email));
  const people = await withRealManagers(
    job,
    asked.filter(({ email }) => !taken.has(email)),
  );
  const rows = people.map((person) => ({
    ...withLabelKeys(person),
    organisationId,
    createdAt: deps.clock(),
  }));
  const home = await requireOrganisation(deps, organisationId);
  return [
    precondition(database, notExists(holding(people))),
    insertMany(database, members, rows),
    auditEventEach(deps, author, { type: 'member.created', organisationId, details }, idsOf(rows)),
    ...(await eventChanges(deps, membersCreated, rows)),
    ...rows
      .filter(({ status }) => status === 'invited')
      .flatMap((row) => invite(deps, row, home.name, null, `invitations:${organisationId}`)),
  ];
}

async function editChanges(job: ImportJob, asked: Edit[]): Promise<Change[]> {
  const { deps, author, organisationId } = job;
  const { found, guard } = await stillOpen(job, asked);
  const open = new Map(found.map((member) => [member.id, member]));
  const edits = await withRealManagers(
    job,
    asked.filter(({ id }) => open.has(id)),
  );
  const fields = [
    ...EDITABLE,
    'givenName',
    'familyName',
    'departmentKey',
    'locationKey',
    'jobTitleKey',
  ] as const;
  const edited = (field: (typeof fields)[number]) =>
    sql`iif(edit.value -> ${field} is null, ${members[field]}, edit.value ->> ${field})`;
  return [
    guard,
    ...(await demotionChanges(deps, idsOf(edits.filter(({ role }) => role === 'employee')))),
    ...edits.flatMap(({ id, name, confirmedLine: line }) => {
      const member = open.get(id);
      return [
        ...(member?.accountId && name ? nameChanges(deps, member, name) : []),
        ...(line
          ? [
              auditEvent(deps, author, {
                type: 'import.match-confirmed',
                organisationId,
                subjectId: id,
                details: { line },
              }),
            ]
          : []),
      ];
    }),
    deps.database.orm
      .update(members)
      .set(Object.fromEntries(fields.map((field) => [field, edited(field)])))
      .from(sql`json_each(${JSON.stringify(edits.map(withLabelKeys))}) as edit`)
      .where(eq(members.id, sql`edit.value ->> 'id'`)),
    auditEventEach(deps, author, { type: 'member.changed', organisationId, details }, idsOf(edits)),
    ...(await eventChanges(deps, membersUpdated, [...open.values()])),
    ...(await eventChanges(deps, membersMoved, [...open.values()])),
  ];
}

async function leaveChanges(job: ImportJob, asked: { id: string }[]): Promise<Change[]> {
  const { deps, author, organisationId, importId } = job;
  const { found, guard } = await stillOpen(job, asked);
  const rows = found.map(({ id }) => ({
    memberId: id,
    organisationId,
    importId,
    at: deps.clock(),
  }));
  return [
    guard,
    ...(await leaverChanges(deps, author, organisationId, found)),
    insertMany(deps.database, importLeavers, rows),
  ];
}

async function returnChanges(job: ImportJob, asked: { id: string }[]): Promise<Change[]> {
  const { deps, author, organisationId } = job;
  // Someone may have been reactivated or deleted since the undo began.
  const found = await deps.database.orm
    .select({ member: members })
    .from(importLeavers)
    .innerJoin(members, eq(members.id, importLeavers.memberId))
    .where(inArray(importLeavers.memberId, idsOf(asked)));
  const returners = found.map(({ member }) => member);
  return returnerChanges(deps, author, organisationId, returners);
}

export function batchChanges(job: ImportJob, batch: Batch): Promise<Change[]> {
  if (batch.kind === 'add') return addChanges(job, batch.people);
  if (batch.kind === 'change') return editChanges(job, batch.people);
  return (batch.kind === 'leave' ? leaveChanges : returnChanges)(job, batch.people);
}
