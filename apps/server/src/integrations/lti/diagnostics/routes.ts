import { z } from 'zod';
import { pageOf } from '../../../platform/http/paging';
import { route } from '../../../platform/http/route';
import { entitled, withRole } from '../../../people/sessions/guards';
import { connectionEvent } from '../connections/operations';
import { onConnection } from '../connections/routes';
import { resendAll } from '../grades/queue';
import { diagnosticsQuery, eventSchema, listEvents } from './events';
import { gradeSchema, listGrades } from './grades';

export const diagnosticsRoutes = [
  route(
    {
      method: 'get',
      ...onConnection(withRole('admin'), '/events'),
      query: diagnosticsQuery,
      docs: { id: 'listLtiEvents', summary: 'List recent launches', reply: pageOf(eventSchema) },
    },
    ({ deps, actor, query }) => listEvents(deps, actor.owned.id, query),
  ),
  route(
    {
      method: 'get',
      ...onConnection(withRole('admin'), '/grades'),
      query: diagnosticsQuery,
      docs: { id: 'listLtiGrades', summary: 'List grade deliveries', reply: pageOf(gradeSchema) },
    },
    ({ deps, actor, query }) => listGrades(deps, actor.owned.id, query),
  ),
  route(
    {
      method: 'post',
      ...onConnection(entitled('admin'), '/grade-retries'),
      body: z.object({ gradeId: z.string().optional() }),
      docs: {
        id: 'retryLtiGrades',
        summary: 'Send one undelivered grade now, or all of them',
        reply: z.object({ retried: z.int() }),
      },
    },
    async ({ deps, actor, body: { gradeId } }) => {
      const audit = connectionEvent(deps, actor, 'delivery.retried', actor.owned);
      return { retried: await resendAll(deps, actor.owned, { gradeId, alongWith: [audit] }) };
    },
  ),
];
