import { LMS_KINDS, timeSchema } from '@cybershield/core';
import { z } from 'zod';
import { DONE, doneSchema, route, type Access } from '../../../platform/http/route';
import { nameSchema } from '../../../people/members/fields';
import { requireEntitled } from '../../../people/organisations/entitlement';
import { entitled, owning, withRole, type MemberActor } from '../../../people/sessions/guards';
import { platformSchema } from './fields';
import { requireOwnConnection } from './find';
import {
  changeConnection,
  createConnection,
  deleteConnection,
  inviteLms,
  rotateKey,
} from './operations';
import { connectionSchema, listConnections, viewConnection } from './view';

const all = '/api/v1/organisation/lti-connections';
const described = { name: nameSchema, kind: z.enum(LMS_KINDS) };

/** The start of a route about one of the admin's own connections. */
export const onConnection = (admin: Access<MemberActor>, rest = '') => ({
  path: `${all}/{connectionId}${rest}`,
  params: z.object({ connectionId: z.string() }),
  access: owning(admin, 'connectionId', requireOwnConnection),
});

/** A connection can be read, turned off and deleted even during a lapse. */
export const connectionRoutes = [
  route(
    {
      method: 'get',
      path: all,
      access: withRole('admin'),
      docs: {
        id: 'listLtiConnections',
        summary: 'List LMS connections',
        reply: z.object({ connections: z.array(connectionSchema) }),
      },
    },
    async ({ deps, actor }) => ({ connections: await listConnections(deps, actor.organisationId) }),
  ),
  route(
    {
      method: 'post',
      path: all,
      access: entitled('admin'),
      body: z.object(described),
      docs: {
        id: 'createLtiConnection',
        summary: 'Add an LMS connection',
        reply: connectionSchema,
      },
    },
    async ({ deps, actor, body }) =>
      viewConnection(deps, await createConnection(deps, actor, actor.organisationId, body)),
  ),
  route(
    {
      method: 'get',
      ...onConnection(withRole('admin')),
      docs: { id: 'getLtiConnection', summary: 'Get an LMS connection', reply: connectionSchema },
    },
    ({ deps, actor }) => viewConnection(deps, actor.owned),
  ),
  route(
    {
      method: 'patch',
      ...onConnection(withRole('admin')),
      body: z
        .object({
          ...described,
          isEnabled: z.boolean(),
          trustsEmail: z.boolean(),
          platform: platformSchema,
        })
        .partial(),
      docs: { id: 'changeLtiConnection', summary: 'Change a connection', reply: connectionSchema },
    },
    async ({ deps, actor, body }) => {
      const onlyTurnsOff = body.isEnabled === false && Object.keys(body).length === 1;
      if (!onlyTurnsOff) requireEntitled(actor, deps.clock());
      return viewConnection(deps, await changeConnection(deps, actor, actor.owned, body));
    },
  ),
  route(
    {
      method: 'delete',
      ...onConnection(withRole('admin')),
      docs: {
        id: 'deleteLtiConnection',
        summary: 'Delete a connection. Its members and their records stay',
        reply: doneSchema,
      },
    },
    ({ deps, actor }) => deleteConnection(deps, actor, actor.owned).then(DONE),
  ),
  route(
    {
      method: 'post',
      ...onConnection(entitled('admin'), '/invitation'),
      docs: {
        id: 'inviteLms',
        summary: 'Get a single-use address for Dynamic Registration, this once',
        reply: z.object({ url: z.string(), expiresAt: timeSchema.nullable() }),
      },
    },
    ({ deps, actor }) => inviteLms(deps, actor, actor.owned),
  ),
  route(
    {
      method: 'post',
      ...onConnection(entitled('admin'), '/keys'),
      body: z.object({ atOnce: z.boolean().optional() }),
      docs: {
        id: 'rotateLtiKey',
        summary: "Replace our signing key, after a day's notice to the LMS or at once",
        reply: doneSchema,
      },
    },
    ({ deps, actor, body }) => rotateKey(deps, actor, actor.owned, body.atOnce).then(DONE),
  ),
];
