import { isoTime, timeSchema } from '@cybershield/core';
import { z } from 'zod';
import { exactBody } from '../../platform/http/exact-body';
import { pageOf } from '../../platform/http/paging';
import { DONE, doneSchema, route } from '../../platform/http/route';
import { requireEntitled } from '../../people/organisations/entitlement';
import { webAddressSchema } from '../../platform/outbound/callable-field';
import { entitled, owning, withRole } from '../../people/sessions/guards';
import { eventTypeSchema } from './events';
import { countFailing, listMessages, logQuery, messageSchema, replay, sendTest } from './log';
import {
  changeWebhook,
  createWebhook,
  deleteWebhook,
  listWebhooks,
  replaceSecret,
  requireWebhook,
} from './operations';

const all = '/api/v1/organisation/webhooks';

const details = {
  url: webAddressSchema,
  events: z
    .array(eventTypeSchema)
    .min(1, 'Choose at least one event')
    .max(100)
    .overwrite((list) => [...new Set(list)]),
};

const webhookSchema = z
  .object({
    id: z.string(),
    url: z.string(),
    events: z.array(eventTypeSchema),
    isEnabled: z.boolean(),
    createdAt: timeSchema.nullable(),
    failing: z.int().meta({ description: 'Messages whose last try failed, tests apart.' }),
  })
  .meta({ id: 'Webhook' });

const onWebhook = (admin: ReturnType<typeof withRole>, rest = '') => ({
  path: `${all}/{webhookId}${rest}`,
  params: z.object({ webhookId: z.string() }),
  access: owning(admin, 'webhookId', requireWebhook),
});

/** A webhook can be read, turned off and deleted even during a lapse. */
export const webhookRoutes = [
  route(
    {
      method: 'get',
      path: all,
      access: withRole('admin'),
      isReport: true,
      docs: {
        id: 'listWebhooks',
        summary: 'List webhooks',
        reply: z.object({ webhooks: z.array(webhookSchema) }),
      },
    },
    async ({ deps, actor }) => {
      const views = (await listWebhooks(deps, actor)).map(async (webhook) => {
        const { id, url, events, isEnabled, createdAt } = webhook;
        const failing = await countFailing(deps, webhook);
        return { id, url, events, isEnabled, createdAt: isoTime(createdAt), failing };
      });
      return { webhooks: await Promise.all(views) };
    },
  ),
  route(
    {
      method: 'post',
      path: all,
      access: entitled('admin'),
      body: z.object(details),
      docs: {
        id: 'createWebhook',
        summary: 'Add a webhook, and get its signing secret, this once',
        reply: z.object({ id: z.string(), secret: z.string() }),
      },
    },
    ({ deps, actor, body }) => createWebhook(deps, actor, body),
  ),
  route(
    {
      method: 'patch',
      ...onWebhook(withRole('admin')),
      body: exactBody({ ...details, isEnabled: z.boolean() }).partial(),
      docs: { id: 'changeWebhook', summary: 'Change a webhook', reply: doneSchema },
    },
    ({ deps, actor, body }) => {
      if (body.isEnabled !== false || Object.keys(body).length > 1)
        requireEntitled(actor, deps.clock());
      return changeWebhook(deps, actor, actor.owned, body).then(DONE);
    },
  ),
  route(
    {
      method: 'delete',
      ...onWebhook(withRole('admin')),
      docs: { id: 'deleteWebhook', summary: 'Delete a webhook and its log', reply: doneSchema },
    },
    ({ deps, actor }) => deleteWebhook(deps, actor, actor.owned).then(DONE),
  ),
  route(
    {
      method: 'post',
      ...onWebhook(entitled('admin'), '/secret'),
      docs: {
        id: 'replaceWebhookSecret',
        summary: 'Get a new signing secret. The old one also signs for a day',
        reply: z.object({ secret: z.string() }),
      },
    },
    ({ deps, actor }) => replaceSecret(deps, actor, actor.owned),
  ),
  route(
    {
      method: 'post',
      ...onWebhook(entitled('admin'), '/test'),
      docs: {
        id: 'testWebhook',
        summary: 'Send a test event, once',
        reply: z.object({ messageId: z.string() }),
      },
    },
    ({ deps, actor }) => sendTest(deps, actor, actor.owned),
  ),
  route(
    {
      method: 'get',
      ...onWebhook(withRole('admin'), '/messages'),
      query: logQuery,
      isReport: true,
      docs: {
        id: 'listWebhookMessages',
        summary: "List a webhook's deliveries",
        reply: pageOf(messageSchema),
      },
    },
    ({ deps, actor, query }) => listMessages(deps, actor.owned, query),
  ),
  route(
    {
      method: 'post',
      ...onWebhook(entitled('admin'), '/replays'),
      body: z.object({ messageId: z.string().optional() }),
      docs: {
        id: 'replayWebhook',
        summary: 'Send one message again, or up to 1,000 that are failing',
        reply: z.object({ replayed: z.int() }),
      },
    },
    ({ deps, actor, body }) => replay(deps, actor, actor.owned, body.messageId),
  ),
];
