import { givenPasswordSchema, originSchema } from '@cybershield/core';
import { z } from 'zod';
import { exactBody } from '../../platform/http/exact-body';
import { DONE, doneSchema, route } from '../../platform/http/route';
import { nameSchema } from '../../people/members/fields';
import { figuresSchema, readFigures } from '../../people/members/figures';
import { inOrganisation } from '../../people/members/scope';
import { groupIntervalSchema } from '../../programme/resets/settings';
import { entitled, withRole } from '../../people/sessions/guards';
import { eraseOrganisation } from './erase';
import {
  allowOrigin,
  removeOrigin,
  requireOrganisation,
} from '../../people/organisations/operations';
import { renameOrganisation } from './rename';
import { subscriptionSchema, viewSubscription } from '../../billing/subscriptions/view';
import { listLabels } from '../../people/members/suggestions';

const withOrigin = z.object({ origin: originSchema });

export const organisationRoutes = [
  route(
    {
      method: 'get',
      path: '/api/v1/organisation',
      access: withRole('admin', 'viewer'),
      isReport: true,
      docs: {
        id: 'getOrganisation',
        summary: 'Get your organisation, its subscription and how its people stand',
        reply: z
          .object({
            id: z.string(),
            name: z.string(),
            subscription: subscriptionSchema.optional(),
            figures: figuresSchema,
            resetInterval: groupIntervalSchema,
            departments: z.array(z.string()),
            leaverRetentionMonths: z.int().nullable(),
            origins: z.array(z.string()).optional(),
          })
          .meta({
            id: 'Organisation',
            description: 'A viewer gets no `subscription` or `origins`.',
          }),
      },
    },
    async ({ deps, actor }) => {
      const { id, name, resetInterval, leaverRetentionMonths } = await requireOrganisation(
        deps,
        actor.organisationId,
      );
      return {
        ...{ id, name, resetInterval, leaverRetentionMonths },
        ...(actor.role === 'admin' && {
          origins: actor.entitlement.origins,
          subscription: await viewSubscription(deps, id),
        }),
        figures: await readFigures(deps, actor, inOrganisation(actor)),
        departments: await listLabels(deps, 'department', inOrganisation(actor)),
      };
    },
  ),
  route(
    {
      method: 'get',
      path: '/api/v1/organisation/labels',
      access: withRole('admin', 'viewer'),
      query: z.object({ field: z.enum(['department', 'location', 'jobTitle']) }),
      isReport: true,
      docs: {
        id: 'listLabels',
        summary: 'List the departments, locations or job titles in use',
        reply: z.object({ labels: z.array(z.string()) }),
      },
    },
    async ({ deps, actor, query }) => ({
      labels: await listLabels(deps, query.field, inOrganisation(actor)),
    }),
  ),
  route(
    {
      method: 'patch',
      path: '/api/v1/organisation',
      // Open in a lapse too, since the name goes on the invoice that ends it.
      access: withRole('admin'),
      body: exactBody({ name: nameSchema }),
      docs: { id: 'renameOrganisation', summary: 'Rename your organisation', reply: doneSchema },
    },
    ({ deps, actor, body }) =>
      renameOrganisation(deps, actor, actor.organisationId, body.name).then(DONE),
  ),
  route(
    {
      method: 'post',
      path: '/api/v1/organisation/origins',
      access: entitled('admin'),
      body: withOrigin,
      docs: { id: 'allowOrigin', summary: 'Let an origin show the training', reply: doneSchema },
    },
    ({ deps, actor, body }) =>
      allowOrigin(deps, actor, actor.organisationId, body.origin).then(DONE),
  ),
  route(
    {
      method: 'delete',
      path: '/api/v1/organisation/origins',
      access: withRole('admin'),
      query: withOrigin,
      docs: { id: 'removeOrigin', summary: 'Stop allowing an origin', reply: doneSchema },
    },
    ({ deps, actor, query }) =>
      removeOrigin(deps, actor, actor.organisationId, query.origin).then(DONE),
  ),
  route(
    {
      method: 'post',
      path: '/api/v1/organisation/erase',
      access: withRole('admin'),
      body: z.object({ password: givenPasswordSchema }),
      docs: {
        id: 'eraseOrganisation',
        summary: 'As its last member, cancel the subscription and erase the organisation',
        reply: doneSchema,
      },
    },
    ({ deps, actor, body }) => eraseOrganisation(deps, actor, body.password).then(DONE),
  ),
];
