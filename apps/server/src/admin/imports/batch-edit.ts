import { and, eq, inArray, ne, sql } from 'drizzle-orm';
import { auditEvent, auditEventEach } from '../../platform/audit/record';
import type { Change } from '../../platform/db/writer';
import { eventChanges } from '../../platform/events';
import { addressChanges } from '../../people/members/address';
import { demotionChanges, nameChanges } from '../../people/members/change';
import { membersMoved, membersUpdated } from '../../people/members/events';
import { withLabelKeys } from '../../people/members/labels';
import { members, type Member } from '../../people/members/tables';
import { noCircle, withoutCircles } from '../../people/teams/circles';
import { teamResets } from '../../programme/resets/tables';
import {
  areAmong,
  awayAndGroupChanges,
  idsOf,
  stillOpen,
  VIA_IMPORT,
  withRealManagers,
  type ImportJob,
} from './batch-job';
import { EDITABLE, STORED, type Edit, type ListChange, type TeamReset } from './batch-shape';
import { undoRecords } from './undo-records';

/** An address has its own rules, and its own statement. */
const COLUMNS = [
  ...STORED.filter((field) => field !== 'email'),
  ...(['givenName', 'familyName', 'departmentKey', 'locationKey', 'jobTitleKey'] as const),
];

/** The edits that still apply, with their members as they are now. */
async function readEdits(job: ImportJob, asked: Edit[]) {
  const { found, guard } = await stillOpen(job, asked);
  const byId = new Map(found.map((member) => [member.id, member]));
  const others = asked.filter(({ id, managerId }) => !byId.has(id) && managerId !== undefined);
  const admins = await job.deps.database.orm
    .select()
    .from(members)
    .where(
      and(
        areAmong(others),
        ne(members.status, 'deactivated'),
        inArray(members.role, job.author.kind === 'api-key' ? ['admin'] : ['admin', 'viewer']),
      ),
    );
  const edits = asked.flatMap((edit): Edit[] => {
    const { id, managerId, was } = edit;
    const member = byId.get(id);
    // They may have signed in since the preview, and that address is then theirs to change.
    if (member) return [member.accountId ? { ...edit, email: undefined } : edit];
    return admins.some((admin) => admin.id === id) ? [{ id, managerId, was }] : [];
  });
  for (const admin of admins) byId.set(admin.id, admin);
  return { edits, byId, guard };
}

/** Leaves out each link that an edit since the preview has turned into a circle. */
async function withSoundLinks(job: ImportJob, asked: Edit[]) {
  const { people, guard } = await withRealManagers(job, asked);
  const links = people.flatMap(({ id, managerId }) =>
    managerId === undefined ? [] : { id, managerId },
  );
  const sound = new Set(idsOf(await withoutCircles(job.deps, links)));
  const edits = people.map((edit) =>
    sound.has(edit.id) ? edit : { ...edit, managerId: undefined },
  );
  return { edits, guard, linked: [...sound] };
}

function changesOfOne({ deps, author, organisationId }: ImportJob, edit: Edit, member: Member) {
  const { id: subjectId, name, confirmedLine: line } = edit;
  const confirmed = {
    type: 'import.match-confirmed',
    organisationId,
    subjectId,
    details: { line },
  };
  return [
    ...(member.accountId && name ? nameChanges(deps, member, name) : []),
    ...(line ? [auditEvent(deps, author, confirmed)] : []),
  ];
}

function recordOf(edit: Edit, removed: TeamReset[], groupIds: ListChange | undefined) {
  const { id, was } = edit;
  const now = Object.fromEntries(EDITABLE.map((field) => [field, edit[field]]));
  const teamReset = removed.find(({ managerId }) => managerId === id);
  return was ? [{ id, edit: { was, now, groupIds, teamReset } }] : [];
}

function restoreTeamResets({ deps }: ImportJob, edits: Edit[]): Change[] {
  const rows = edits.flatMap(({ role, teamReset }) => (role === 'manager' && teamReset) || []);
  if (rows.length === 0) return [];
  return [deps.database.orm.insert(teamResets).values(rows).onConflictDoNothing()];
}

export async function editChanges(
  job: ImportJob,
  asked: Edit[],
  invites = false,
): Promise<Change[]> {
  const { deps, author, organisationId } = job;
  const read = await readEdits(job, asked);
  const { edits, guard, linked } = await withSoundLinks(job, read.edits);
  const pairs = edits.map((edit) => ({ edit, member: read.byId.get(edit.id) as Member }));
  const changed = pairs.map(({ member }) => member);
  const addresses = pairs.flatMap(({ edit: { email, name }, member }) =>
    email === undefined
      ? []
      : { member: name ? { ...member, name, givenName: null } : member, email },
  );
  const values = edits.map((edit) => withLabelKeys({ ...edit, was: undefined }));
  // Only the columns that some edit sets, since others' triggers would run for nothing.
  const columns = COLUMNS.filter((field) => values.some((edit) => edit[field] !== undefined));
  const edited = (field: (typeof COLUMNS)[number]) =>
    sql`iif(edit.value -> ${field} is null, ${members[field]}, edit.value ->> ${field})`;
  const update = () =>
    deps.database.orm
      .update(members)
      .set(Object.fromEntries(columns.map((field) => [field, edited(field)])))
      .from(sql`json_each(${JSON.stringify(values)}) as edit`)
      .where(eq(members.id, sql`edit.value ->> 'id'`));
  const demoted = idsOf(edits.filter(({ role }) => role === 'employee'));
  const removed = await deps.database.orm
    .select()
    .from(teamResets)
    .where(inArray(teamResets.managerId, demoted));
  const beside = await awayAndGroupChanges(job, edits);
  const event = { type: 'member.changed', organisationId, details: VIA_IMPORT };
  return [
    read.guard,
    guard,
    ...(await demotionChanges(deps, demoted)),
    ...restoreTeamResets(job, edits),
    ...pairs.flatMap(({ edit, member }) => changesOfOne(job, edit, member)),
    ...(columns.length > 0 ? [update(), noCircle(deps, linked)] : []),
    undoRecords(
      job,
      edits.flatMap((edit) => recordOf(edit, removed, beside.groupIdsOf.get(edit.id))),
    ),
    auditEventEach(deps, author, event, idsOf(edits)),
    ...beside.changes,
    ...(await addressChanges(deps, organisationId, addresses, { invitesNewcomers: invites })),
    ...(await eventChanges(deps, membersUpdated, changed)),
    ...(await eventChanges(deps, membersMoved, changed)),
  ];
}
