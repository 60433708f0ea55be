import { accountEmailSchema, operatorSchema } from '@cybershield/core';
import { z } from 'zod';
import { listQuery, pageOf } from '../../platform/http/paging';
import { DONE, doneSchema, route } from '../../platform/http/route';
import { sendTestMail } from './test-mail';
import { changeOperator, readOperator } from '../../people/operator/operations';
import { deliverySchema, listFailures, retryDelivery } from '../../platform/outbox/failures';
import { withRole } from '../../people/sessions/guards';

const access = withRole('quinl');
const reply = operatorSchema.meta({ id: 'OperatorSettings' });

export const settingsRoutes = [
  route(
    {
      method: 'get',
      path: '/api/v1/provider/settings',
      access,
      docs: { id: 'getSettings', summary: "Get the operator's details", reply },
    },
    ({ deps }) => readOperator(deps),
  ),
  route(
    {
      method: 'patch',
      path: '/api/v1/provider/settings',
      access,
      body: operatorSchema.partial(),
      docs: {
        id: 'changeSettings',
        summary: "Change the operator's details. A new terms version asks everyone for consent",
        reply,
      },
    },
    ({ deps, actor, body }) => changeOperator(deps, actor, body),
  ),
  route(
    {
      method: 'post',
      path: '/api/v1/provider/test-email',
      access,
      body: z.object({ to: accountEmailSchema.optional() }),
      docs: {
        id: 'sendTestEmail',
        summary: "Send a test e-mail, to yourself by default, and get the mail server's answer",
        reply: z.object({ to: z.string(), error: z.string().nullable() }),
      },
    },
    ({ deps, actor, body }) => sendTestMail(deps, actor, body.to),
  ),
  route(
    {
      method: 'get',
      path: '/api/v1/provider/failed-deliveries',
      access,
      query: listQuery(),
      isReport: true,
      docs: {
        id: 'listFailures',
        summary: 'List failed deliveries',
        reply: pageOf(deliverySchema),
      },
    },
    ({ deps, query }) => listFailures(deps, query),
  ),
  route(
    {
      method: 'post',
      path: '/api/v1/provider/failed-deliveries/{deliveryId}/retry',
      access,
      params: z.object({ deliveryId: z.string() }),
      docs: { id: 'retryDelivery', summary: 'Try a delivery again now', reply: doneSchema },
    },
    ({ deps, actor, params }) => retryDelivery(deps, actor, params.deliveryId).then(DONE),
  ),
];
