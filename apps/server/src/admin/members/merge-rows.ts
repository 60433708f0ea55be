import { and, eq, inArray, isNotNull, notExists, notInArray } from 'drizzle-orm';
import {
  attempts,
  courseSummaries,
  pastCycles,
  moduleRecords,
} from '../../learning/progress/tables';
import { signInCards } from '../../people/cards/tables';
import { mergeGroups } from '../../people/groups/merge';
import { groupMembers } from '../../people/groups/tables';
import { invitations } from '../../people/invitations/tables';
import { members, identities } from '../../people/members/tables';
import { ltiGrades, ltiEvents } from '../../integrations/lti/tables';
import { scormAttempts } from '../../integrations/scorm/tables';
import { webhookMessages } from '../../integrations/webhooks/tables';
import { certificates } from '../../learning/certificates/tables';
import { absences } from '../../people/absences/tables';
import { auditEvents } from '../../platform/audit/tables';
import type { Change } from '../../platform/db/writer';
import type { Deps } from '../../platform/deps';
import { outbox } from '../../platform/outbox/tables';
import { requirements, assignees } from '../../programme/assignments/tables';
import { refreshers } from '../../programme/refreshers/tables';
import { printLists, reminderLog } from '../../programme/reminders/tables';
import { courseResets, teamResets, resetWarnings } from '../../programme/resets/tables';
import { teamTallies } from '../../reporting/reports/tables';
import { latestQuizzes } from '../../reporting/analytics/tables';
import { importChanges, importLeavers } from '../imports/tables';

const MOVED = [identities, ltiGrades, ltiEvents, webhookMessages];
/** One row for each member. The duplicate's moves only if the kept member has none. */
const MOVED_IF_ABSENT = [reminderLog, printLists, latestQuizzes];

/** Every table that names a member. `schema.test.ts` fails for one that is left out. */
export const KNOWN_TO_MERGE = [
  ...MOVED,
  ...MOVED_IF_ABSENT,
  // By `mergeAbsences`.
  absences,
  // By their own statements below.
  ...[outbox, refreshers, courseResets, teamResets, resetWarnings],
  // By `mergeProgress`, `mergeAttempts` and `mergeRequirements`.
  ...[courseSummaries, pastCycles, moduleRecords, attempts, certificates],
  ...[scormAttempts, requirements, assignees],
  // By `mergeCards`.
  signInCards,
  // By `mergeGroups`.
  groupMembers,
  // By `mergeMembers`. Audit events stay under the former id, which the merge's own event lists.
  ...[members, auditEvents],
  // Counted again within the hour.
  teamTallies,
  // Deleted with the duplicate: neither its link nor an import's undo may reach the kept member.
  ...[invitations, importLeavers, importChanges],
];

/** The changes that give the kept member the duplicate's other rows. Put them before the teams join. */
export function moveRows(deps: Deps, keptId: string, duplicateId: string): Change[] {
  const { orm } = deps.database;
  const toKept = { memberId: keptId };
  const ownIntervals = orm
    .select({ courseId: courseResets.courseId })
    .from(courseResets)
    .where(eq(courseResets.memberId, keptId));
  // The duplicate's interval goes with their team, unless it would also change another team's.
  const takesTeamInterval = and(
    eq(teamResets.managerId, duplicateId),
    notExists(orm.select().from(teamResets).where(eq(teamResets.managerId, keptId))),
    notExists(orm.select().from(members).where(eq(members.managerId, keptId))),
  );
  return [
    ...MOVED.map((table) => orm.update(table).set(toKept).where(eq(table.memberId, duplicateId))),
    ...MOVED_IF_ABSENT.map((table) => {
      const hasNone = notExists(orm.select().from(table).where(eq(table.memberId, keptId)));
      return orm
        .update(table)
        .set(toKept)
        .where(and(eq(table.memberId, duplicateId), hasNone));
    }),
    orm
      .update(outbox)
      .set(toKept)
      .where(and(eq(outbox.memberId, duplicateId), inArray(outbox.kind, ['grade', 'webhook']))),
    orm
      .update(refreshers)
      .set(toKept)
      .where(and(eq(refreshers.memberId, duplicateId), isNotNull(refreshers.finishedAt))),
    orm
      .update(courseResets)
      .set(toKept)
      .where(
        and(
          eq(courseResets.memberId, duplicateId),
          notInArray(courseResets.courseId, ownIntervals),
        ),
      ),
    orm.update(teamResets).set({ managerId: keptId }).where(takesTeamInterval),
    ...mergeGroups(deps, keptId, duplicateId),
    // Cycles have been numbered afresh.
    orm.delete(resetWarnings).where(eq(resetWarnings.memberId, keptId)),
  ];
}
