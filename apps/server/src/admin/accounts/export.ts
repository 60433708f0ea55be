import { isoTime } from '@cybershield/core';
import { eq, inArray, sql } from 'drizzle-orm';
import { requirements, assignees } from '../../programme/assignments/tables';
import { absences } from '../../people/absences/tables';
import { auditEvent } from '../../platform/audit/record';
import { auditEvents } from '../../platform/audit/tables';
import { certificates } from '../../learning/certificates/tables';
import type { Deps } from '../../platform/deps';
import {
  attempts,
  courseSummaries,
  moduleRecords,
  pastCycles,
} from '../../learning/progress/tables';
import { identities, members } from '../../people/members/tables';
import { signInCards } from '../../people/cards/tables';
import { groupMembers, groups } from '../../people/groups/tables';
import { invitations } from '../../people/invitations/tables';
import { organisations } from '../../people/organisations/tables';
import { refreshers } from '../../programme/refreshers/tables';
import { printLists, reminderLog } from '../../programme/reminders/tables';
import { scormAttempts } from '../../integrations/scorm/tables';
import type { SessionActor } from '../../people/sessions/actor';
import { listSessions } from '../../people/sessions/manage';
import { aboutAccount } from '../../people/accounts/find';
import { ltiGrades, ltiEvents } from '../../integrations/lti/tables';
import { webhookMessages } from '../../integrations/webhooks/tables';
import { outbox } from '../../platform/outbox/tables';
import { courseResets, teamResets, resetWarnings } from '../../programme/resets/tables';
import { teamTallies } from '../../reporting/reports/tables';
import { latestQuizzes } from '../../reporting/analytics/tables';
import { importChanges, importLeavers } from '../imports/tables';

/** Exported whole, under these names. */
const EXPORTED = {
  absences,
  printLists,
  ...{ identities, courseSummaries, pastCycles, moduleRecords, attempts, certificates },
  ...{ duties: requirements, assignees, refreshers, nudges: reminderLog, latestQuizzes },
  ...{ courseResets, teamResets, resetWarnings, importLeavers, importChanges },
  ...{ scormAttempts, ltiGrades, ltiEvents, webhookMessages },
};

/** Every table that names a member. `schema.test.ts` fails for one that is left out. */
export const KNOWN_TO_EXPORT = [
  ...Object.values(EXPORTED),
  // By their own queries below.
  ...[members, auditEvents],
  // Nobody who has an account has one.
  signInCards,
  groupMembers,
  // Left out, since they are totals of other people's answers.
  teamTallies,
  // Left out, since they hold a password's hash and links that open an account.
  ...[invitations, outbox],
];

/** The database keeps times as numbers, which mean nothing to a reader. */
const readableTimes = (key: string, value: unknown) =>
  typeof value === 'number' && /^at$|At$/.test(key) ? isoTime(value) : value;

/** Everything held about the account's owner, as JSON. It has no password, secret or token. */
export async function exportAccount(deps: Deps, actor: SessionActor): Promise<string> {
  const { orm, write } = deps.database;
  const memberships = await orm
    .select({ organisation: organisations.name, member: members })
    .from(members)
    .innerJoin(organisations, eq(organisations.id, members.organisationId))
    .where(eq(members.accountId, actor.id));
  const memberIds = memberships.map(({ member }) => member.id);
  const records = await Promise.all(
    Object.entries(EXPORTED).map(async ([name, table]) => {
      return [
        name,
        await orm
          .select()
          .from(table)
          .where(inArray(sql`member_id`, memberIds)),
      ];
    }),
  );
  const ids = [actor.id, ...memberIds];
  const events = await orm.select().from(auditEvents).where(inArray(auditEvents.subjectId, ids));

  await write([auditEvent(deps, actor, { type: 'account.exported', ...aboutAccount(actor) })]);
  const data = {
    exportedAt: deps.clock(),
    account: actor.account,
    mfaEnabledAt: actor.factor?.createdAt ?? null,
    sessions: await listSessions(deps, actor),
    memberships: memberships.map(({ organisation, member }) => ({ organisation, ...member })),
    groups: await orm
      .select({ name: groups.name, beganAt: groupMembers.beganAt, endedAt: groupMembers.endedAt })
      .from(groupMembers)
      .innerJoin(groups, eq(groups.id, groupMembers.groupId))
      .where(inArray(groupMembers.memberId, memberIds)),
    ...(Object.fromEntries(records) as object),
    // Where someone else acted on them, that person's address is not theirs to see.
    events: events.map(({ at, type, actorId, address, userAgent }) => ({
      at,
      type,
      ...(actorId !== null && ids.includes(actorId) && { address, userAgent }),
    })),
  };
  return JSON.stringify(data, readableTimes, 2);
}
