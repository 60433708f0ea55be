import { csvReply } from '../../platform/exports/csv';
import { pageOf } from '../../platform/http/paging';
import { route } from '../../platform/http/route';
import { withRole } from '../../people/sessions/guards';
import { requirementFilter } from '../../programme/assignments/filter';
import { requirementSchema, listRequirements, peopleQuery } from './people';
import { readRetention, retentionSchema } from './retention';
import { readScores, scoresSchema } from './scores';
import { by, reportSheet, sheetQuery, weeks } from './sheets';
import { readBreakdown, breakdownSchema } from './breakdown';
import { readTrend, trendSchema } from './trend';
import { scopeOf, whoseAnswers } from './scope';

/** An admin sees everyone and a manager those beneath them. Records stay readable through a lapse. */
const report = (name: string) =>
  ({
    method: 'get',
    path: `/api/v1/reports/${name}`,
    access: withRole('admin', 'viewer', 'manager'),
    isReport: true,
  }) as const;

export const reportRoutes = [
  route(
    {
      ...report('breakdown'),
      query: requirementFilter.extend({ by }),
      docs: {
        id: 'getBreakdown',
        summary: 'Count assigned training by its status',
        reply: breakdownSchema,
      },
    },
    async ({ deps, actor, query }) =>
      readBreakdown(deps, await scopeOf(deps, actor, query), query.by),
  ),
  route(
    {
      ...report('people'),
      query: peopleQuery,
      docs: {
        id: 'listRequirements',
        summary: 'List the people behind a count',
        reply: pageOf(requirementSchema),
      },
    },
    async ({ deps, actor, query }) =>
      listRequirements(deps, await scopeOf(deps, actor, query), query),
  ),
  route(
    {
      ...report('trend'),
      query: requirementFilter.extend({ weeks }),
      docs: {
        id: 'getTrend',
        summary: 'Get what was completed and overdue, week by week',
        reply: trendSchema,
      },
    },
    async ({ deps, actor, query }) =>
      readTrend(deps, await scopeOf(deps, actor, query), query.weeks),
  ),
  route(
    {
      ...report('scores'),
      query: whoseAnswers.extend({ courseId: requirementFilter.shape.courseId }),
      docs: {
        id: 'getScores',
        summary: 'Get first-attempt scores, and the most-missed questions',
        reply: scoresSchema,
      },
    },
    ({ deps, actor, query }) => readScores(deps, actor, query),
  ),
  route(
    {
      ...report('retention'),
      query: whoseAnswers,
      docs: {
        id: 'getRetention',
        summary: 'Get refresher scores by the time since completion',
        reply: retentionSchema,
      },
    },
    ({ deps, actor, query }) => readRetention(deps, actor, query),
  ),
  route(
    {
      ...report('csv'),
      query: sheetQuery,
      docs: { id: 'exportReport', summary: "Download a report's table", reply: 'text/csv' },
    },
    async ({ c, deps, actor, query }) => {
      const scope = await scopeOf(deps, actor, query);
      return csvReply(
        c,
        `training-${query.report}-${scope.today}`,
        await reportSheet(deps, actor, query, scope),
      );
    },
  ),
];
