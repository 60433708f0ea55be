import { z } from 'zod';
import { pageOf } from '../../platform/http/paging';
import { route } from '../../platform/http/route';
import { withRole } from '../../people/sessions/guards';
import { eventQuery, eventSchema, listEvents } from './list';
import { summariseSecurity, summarySchema } from './summary';
import { forViewers } from './for-viewers';

const reply = pageOf(eventSchema).extend({
  hasMore: z.boolean().meta({
    description: 'There are more than `total`, which counts 10,000 past the start of this page.',
  }),
});

export const auditRoutes = [
  route(
    {
      method: 'get',
      path: '/api/v1/organisation/audit-events',
      access: withRole('admin', 'viewer'),
      query: eventQuery,
      isReport: true,
      docs: { id: 'listOwnEvents', summary: "List your organisation's audit trail", reply },
    },
    async ({ deps, actor, query }) => {
      const page = await listEvents(deps, actor.organisationId, query);
      return actor.role === 'admin' ? page : { ...page, rows: page.rows.map(forViewers) };
    },
  ),
  route(
    {
      method: 'get',
      path: '/api/v1/security/events',
      access: withRole('quinl'),
      query: eventQuery,
      isReport: true,
      docs: { id: 'listEvents', summary: 'List every audit event', reply },
    },
    ({ deps, query }) => listEvents(deps, undefined, query),
  ),
  route(
    {
      method: 'get',
      path: '/api/v1/security/summary',
      access: withRole('quinl'),
      isReport: true,
      docs: { id: 'getSecuritySummary', summary: 'Sum up the last 24 hours', reply: summarySchema },
    },
    ({ deps }) => summariseSecurity(deps),
  ),
];
