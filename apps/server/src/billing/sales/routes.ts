import { quoteRequestSchema, timeSchema } from '@cybershield/core';
import { z } from 'zod';
import { listQuery, pageOf } from '../../platform/http/paging';
import { DONE, doneSchema, route } from '../../platform/http/route';
import { visitor, withRole } from '../../people/sessions/guards';
import { deleteQuoteRequest, listQuoteRequests, requestQuote } from './operations';

const storedSchema = z
  .object({
    ...{ id: z.string(), name: z.string(), email: z.string(), organisationName: z.string() },
    ...{ seats: z.int(), message: z.string(), createdAt: timeSchema.nullable() },
  })
  .meta({ id: 'QuoteRequest' });

export const salesRoutes = [
  route(
    {
      method: 'post',
      path: '/api/v1/quote-requests',
      access: visitor,
      body: quoteRequestSchema,
      docs: { id: 'requestQuote', summary: 'Ask for a custom quote', reply: doneSchema },
    },
    ({ deps, actor, body }) => requestQuote(deps, actor, body).then(DONE),
  ),
  route(
    {
      method: 'get',
      path: '/api/v1/provider/quote-requests',
      access: withRole('quinl'),
      query: listQuery(),
      docs: {
        id: 'listQuoteRequests',
        summary: 'List quote requests',
        reply: pageOf(storedSchema),
      },
    },
    ({ deps, query }) => listQuoteRequests(deps, query),
  ),
  route(
    {
      method: 'delete',
      path: '/api/v1/provider/quote-requests/{requestId}',
      access: withRole('quinl'),
      params: z.object({ requestId: z.string() }),
      docs: { id: 'deleteQuoteRequest', summary: 'Delete a quote request', reply: doneSchema },
    },
    ({ deps, actor, params }) => deleteQuoteRequest(deps, actor, params.requestId).then(DONE),
  ),
];
