import { withoutMarks } from '@cybershield/core';
import { and } from 'drizzle-orm';
import { z } from 'zod';
import { REQUIREMENT_STATUSES, STATUS_WORDS } from '../../programme/assignments/status';
import type { Deps } from '../../platform/deps';
import type { Cell, Sheet } from '../../platform/exports/csv';
import { peopleMatching } from '../../people/groups/filter';
import { inOrganisation } from '../../people/members/scope';
import { teamAskedFor, wholeTeamOf } from '../../people/teams/outsiders';
import type { MemberActor } from '../../people/sessions/guards';
import { requirementFilter } from '../../programme/assignments/filter';
import { requirementsSheet } from './people';
import { progressSheet } from './progress-sheet';
import { readRetention } from './retention';
import { readScores } from './scores';
import { GROUPINGS, readBreakdown } from './breakdown';
import { readTrend } from './trend';
import type { ReportScope } from './scope';

export const by = z.enum(GROUPINGS).default('department');
export const weeks = z.coerce.number().int().min(1).max(104).default(12);

export const sheetQuery = requirementFilter.extend({
  report: z.enum(['breakdown', 'people', 'trend', 'topics', 'questions', 'retention', 'progress']),
  ...{ by, weeks },
});

const sheet = (headings: string[], rows: Cell[][]): Sheet => ({ headings, pages: [rows] });
const GROUP_HEADINGS = { department: 'Department', manager: 'Manager', course: 'Course' };

/** A report's table, with the figures that the screen shows for the same filters. */
export async function reportSheet(
  deps: Deps,
  actor: MemberActor,
  query: z.infer<typeof sheetQuery>,
  scope: ReportScope,
): Promise<Sheet> {
  switch (query.report) {
    case 'people':
      return requirementsSheet(deps, scope);
    case 'progress': {
      const team = teamAskedFor(actor, query.beneath);
      const whom = team ? await wholeTeamOf(deps, actor, team) : inOrganisation(actor);
      return progressSheet(deps, and(whom, peopleMatching(query)), scope.timeZone);
    }
    case 'breakdown':
      return sheet(
        [
          GROUP_HEADINGS[query.by],
          'Assigned',
          ...REQUIREMENT_STATUSES.map((each) => STATUS_WORDS[each]),
        ],
        (await readBreakdown(deps, scope, query.by)).groups.map(({ label, counts }) => [
          ...[label, counts.assigned, counts.onTime, counts.late],
          ...[counts.overdue, counts.inProgress, counts.notStarted, counts.away],
        ]),
      );
    case 'trend':
      return sheet(
        ['Date', 'Assigned', 'Completed', 'Overdue'],
        (await readTrend(deps, scope, query.weeks)).points.map((point) => [
          point.day,
          point.assigned,
          point.completed,
          point.overdue,
        ]),
      );
    case 'retention':
      return sheet(
        ['Month after completion', 'Refreshers', 'People', 'Average score (%)'],
        (await readRetention(deps, actor, query)).points.map((point) => [
          point.month,
          point.refreshers,
          point.people,
          point.averageScore,
        ]),
      );
    case 'topics':
      return sheet(
        ['Topic', 'First attempts', 'Passed first time', 'Average score (%)'],
        (await readScores(deps, actor, query)).topics.map((each) => [
          each.topic,
          each.attempts,
          each.passed,
          each.averageScore,
        ]),
      );
    case 'questions':
      return sheet(
        ['Topic', 'Question', 'Asked', 'Missed', 'Missed (%)'],
        (await readScores(deps, actor, query)).questions.map((each) => [
          each.topic,
          withoutMarks(each.text),
          each.asked,
          each.missed,
          each.percentMissed,
        ]),
      );
  }
}
