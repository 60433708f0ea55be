import { accountEmailSchema, givenPasswordSchema } from '@cybershield/core';
import { z } from 'zod';
import { ApiError } from '../../platform/http/api-error';
import { DONE, doneSchema, route } from '../../platform/http/route';
import { memberParams } from '../members/fields';
import { withLatest } from '../members/find';
import { inOrganisation } from '../members/scope';
import { entitled, signedIn, withRole } from '../sessions/guards';
import {
  confirmAddress,
  proposeAddress,
  requireProposal,
  withdrawProposal,
} from './address-change';
import { requirePassword } from './passwords';

const proposed = '/api/v1/members/{memberId}/proposed-address';
const withToken = z.object({ token: z.string().max(500) });

/** Changing the address that someone logs in with. No key or manager can begin it. */
export const addressRoutes = [
  route(
    {
      method: 'put',
      path: proposed,
      access: entitled('admin'),
      params: memberParams,
      body: z.object({ email: accountEmailSchema }),
      docs: {
        id: 'proposeAddress',
        summary: 'Ask a member to confirm a new address',
        reply: doneSchema,
      },
    },
    ({ deps, actor, params, body }) =>
      withLatest(deps, params.memberId, inOrganisation(actor), (member) => {
        if (member.id !== actor.member.id) return proposeAddress(deps, actor, member, body.email);
        const message = 'Change your own address under Account Settings, with your password.';
        throw new ApiError('INVALID_REQUEST', message);
      }).then(DONE),
  ),
  route(
    {
      method: 'delete',
      path: proposed,
      access: withRole('admin'),
      params: memberParams,
      docs: { id: 'withdrawAddress', summary: 'Withdraw a proposed address', reply: doneSchema },
    },
    ({ deps, actor, params }) =>
      withLatest(deps, params.memberId, inOrganisation(actor), (member) =>
        withdrawProposal(deps, actor, member),
      ).then(DONE),
  ),
  route(
    {
      method: 'post',
      path: '/api/v1/account/address',
      access: signedIn,
      body: z.object({ email: accountEmailSchema, password: givenPasswordSchema }),
      docs: {
        id: 'proposeOwnAddress',
        summary: 'Send a link to your new address',
        reply: doneSchema,
      },
    },
    async ({ deps, actor, body }) => {
      if (!actor.member) {
        throw new ApiError(
          'INVALID_REQUEST',
          'Only a member of an organisation can change their address.',
        );
      }
      await requirePassword(deps, actor, body.password);
      return withLatest(deps, actor.member.id, undefined, (member) =>
        proposeAddress(deps, actor, member, body.email),
      ).then(DONE);
    },
  ),
  route(
    {
      method: 'post',
      path: '/api/v1/account/address/inspect',
      access: signedIn,
      body: withToken,
      docs: {
        id: 'inspectAddress',
        summary: 'Find the address that a link proposes, without using it up',
        reply: z.object({ email: z.string() }),
      },
    },
    async ({ deps, actor, body }) => ({
      email: (await requireProposal(deps, actor, body.token)).email,
    }),
  ),
  route(
    {
      method: 'post',
      path: '/api/v1/account/address/confirm',
      access: signedIn,
      body: withToken,
      docs: {
        id: 'confirmAddress',
        summary: 'Log in with the new address from now on',
        reply: doneSchema,
      },
    },
    ({ deps, actor, body }) => confirmAddress(deps, actor, body.token).then(DONE),
  ),
];
