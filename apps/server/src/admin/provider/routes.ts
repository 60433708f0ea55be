import { givenPasswordSchema } from '@cybershield/core';
import { z } from 'zod';
import { exactBody } from '../../platform/http/exact-body';
import { outcomesSchema } from '../../platform/http/outcomes';
import { listQuery, pageOf } from '../../platform/http/paging';
import { DONE, doneSchema, route } from '../../platform/http/route';
import { nameSchema } from '../../people/members/fields';
import { eraseCustomer } from '../organisations/erase';
import { renameOrganisation } from '../organisations/rename';
import {
  lastDaySchema,
  seatsSchema,
  subscriptionSchema,
  viewSubscription,
} from '../../billing/subscriptions/view';
import { withRole } from '../../people/sessions/guards';
import { analyticsSchema, periodSchema, readAnalytics } from '../../reporting/analytics/analytics';
import { changeSubscription } from '../../billing/subscriptions/manual';
import { createUser, newUserSchema } from './create-user';
import { customerSchema, listCustomers } from './customers';
import { actOnUsers, userActionSchema } from './user-actions';
import { countUsers, listUsers, statsSchema, userQuery, userSchema } from './users';

const access = withRole('quinl');
const params = z.object({ organisationId: z.string() });

/** The provider's view, which alone reaches across organisations. */
export const providerRoutes = [
  route(
    {
      method: 'get',
      path: '/api/v1/provider/stats',
      access,
      isReport: true,
      docs: { id: 'getUserStats', summary: 'Count the users', reply: statsSchema },
    },
    ({ deps }) => countUsers(deps),
  ),
  route(
    {
      method: 'get',
      path: '/api/v1/provider/users',
      access,
      query: userQuery,
      isReport: true,
      docs: { id: 'listUsers', summary: 'List every user', reply: pageOf(userSchema) },
    },
    ({ deps, query }) => listUsers(deps, query),
  ),
  route(
    {
      method: 'post',
      path: '/api/v1/provider/users',
      access,
      body: newUserSchema,
      docs: {
        id: 'createUser',
        summary: 'Create a user of any role, and with an admin their organisation',
        reply: z.object({ id: z.string() }),
      },
    },
    ({ deps, actor, body }) => createUser(deps, actor, body),
  ),
  route(
    {
      method: 'post',
      path: '/api/v1/provider/user-actions',
      access,
      body: userActionSchema,
      docs: {
        id: 'actOnUsers',
        summary: 'Do one thing to one or more users, and get the outcome for each',
        reply: outcomesSchema,
      },
    },
    ({ deps, actor, body }) => actOnUsers(deps, actor, body),
  ),
  route(
    {
      method: 'get',
      path: '/api/v1/provider/organisations',
      access,
      query: listQuery(),
      isReport: true,
      docs: {
        id: 'listCustomers',
        summary: 'List the organisations, with their admins',
        reply: pageOf(customerSchema),
      },
    },
    ({ deps, query }) => listCustomers(deps, query),
  ),
  route(
    {
      method: 'patch',
      path: '/api/v1/provider/organisations/{organisationId}',
      access,
      params,
      body: exactBody({ name: nameSchema }),
      docs: { id: 'renameCustomer', summary: 'Rename an organisation', reply: doneSchema },
    },
    ({ deps, actor, params, body }) =>
      renameOrganisation(deps, actor, params.organisationId, body.name).then(DONE),
  ),
  route(
    {
      method: 'post',
      path: '/api/v1/provider/organisations/{organisationId}/erase',
      access,
      params,
      body: z.object({
        name: z.string().max(1000).meta({ description: 'Its name, as a confirmation.' }),
        password: givenPasswordSchema,
      }),
      docs: {
        id: 'eraseCustomer',
        summary: 'End an organisation’s subscription, and erase it with all its records',
        reply: doneSchema,
      },
    },
    ({ deps, actor, params, body }) =>
      eraseCustomer(deps, actor, params.organisationId, body).then(DONE),
  ),
  route(
    {
      method: 'put',
      path: '/api/v1/provider/organisations/{organisationId}/subscription',
      access,
      params,
      body: z.object({ seats: seatsSchema, lastDay: lastDaySchema.nullable() }),
      docs: {
        id: 'setSubscription',
        summary: 'Edit a manual subscription',
        reply: subscriptionSchema,
      },
    },
    async ({ deps, actor, params: { organisationId }, body: { seats, lastDay } }) => {
      await changeSubscription(deps, actor, organisationId, { seats, endsAt: lastDay });
      return viewSubscription(deps, organisationId);
    },
  ),
  route(
    {
      method: 'get',
      path: '/api/v1/provider/analytics',
      access,
      query: z.object({ period: periodSchema.default('week') }),
      isReport: true,
      docs: { id: 'getAnalytics', summary: 'Get figures over time', reply: analyticsSchema },
    },
    ({ deps, query }) => readAnalytics(deps, query.period),
  ),
];
