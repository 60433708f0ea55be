import { isoTime, timeSchema } from '@cybershield/core';
import { z } from 'zod';
import { DONE, doneSchema, route } from '../../platform/http/route';
import { nameSchema } from '../members/fields';
import { entitled, withRole } from '../sessions/guards';
import { SCOPES } from '../../platform/http/scopes';
import { createApiKey, listApiKeys, revokeApiKey } from './operations';

const path = '/api/v1/organisation/api-keys';
const keySchema = z
  .object({
    id: z.string(),
    name: z.string(),
    hint: z.string().meta({ description: "The secret's last four characters." }),
    scopes: z.array(z.enum(SCOPES)),
    createdAt: timeSchema.nullable(),
    lastUsedAt: timeSchema.nullable().meta({ description: 'To within a minute.' }),
    revokedAt: timeSchema.nullable(),
  })
  .meta({ id: 'ApiKey' });

/** A leaked key can be found and revoked even during a lapse. */
export const apiKeyRoutes = [
  route(
    {
      method: 'get',
      path,
      access: withRole('admin'),
      docs: {
        id: 'listApiKeys',
        summary: 'List API keys',
        reply: z.object({ keys: z.array(keySchema) }),
      },
    },
    async ({ deps, actor }) => ({
      keys: (await listApiKeys(deps, actor.organisationId)).map((key) => ({
        ...key,
        createdAt: isoTime(key.createdAt),
        lastUsedAt: isoTime(key.lastUsedAt),
        revokedAt: isoTime(key.revokedAt),
      })),
    }),
  ),
  route(
    {
      method: 'post',
      path,
      access: entitled('admin'),
      body: z.object({
        name: nameSchema,
        scopes: z.array(z.enum(SCOPES)).min(1, 'Choose at least one scope').max(SCOPES.length),
      }),
      docs: {
        id: 'createApiKey',
        summary: 'Create an API key, and get its secret, this once',
        reply: z.object({ id: z.string(), secret: z.string() }),
      },
    },
    ({ deps, actor, body }) => createApiKey(deps, actor, actor.organisationId, body),
  ),
  route(
    {
      method: 'delete',
      path: `${path}/{keyId}`,
      access: withRole('admin'),
      params: z.object({ keyId: z.string() }),
      docs: { id: 'revokeApiKey', summary: 'Revoke a key and its tokens', reply: doneSchema },
    },
    ({ deps, actor, params }) =>
      revokeApiKey(deps, actor, actor.organisationId, params.keyId).then(DONE),
  ),
];
