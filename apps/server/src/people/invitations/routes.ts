import { newPasswordSchema } from '@cybershield/core';
import { z } from 'zod';
import { DONE, doneSchema, route } from '../../platform/http/route';
import { visitor } from '../sessions/guards';
import { acceptInvitation, requireInvitation } from './accept';

const token = z.string().max(500);

export const invitationRoutes = [
  route(
    {
      method: 'post',
      path: '/api/v1/auth/inspect-invitation',
      access: visitor,
      body: z.object({ token }),
      docs: {
        id: 'inspectInvitation',
        summary: 'Find what an invitation offers, without using it up',
        reply: z.object({
          name: z.string(),
          email: z.string(),
          organisationName: z.string(),
          password: z.enum(['new', 'temporary', 'existing']).meta({
            description: 'Which they will log in with. Accepting takes one only if it is `new`.',
          }),
        }),
      },
    },
    async ({ deps, body }) => {
      const { member, email, organisationName, password } = await requireInvitation(
        deps,
        body.token,
      );
      return { name: member.name, email, organisationName, password };
    },
  ),
  route(
    {
      method: 'post',
      path: '/api/v1/auth/accept-invitation',
      access: visitor,
      body: z.object({ token, password: newPasswordSchema.optional() }),
      docs: { id: 'acceptInvitation', summary: 'Join an organisation', reply: doneSchema },
    },
    ({ deps, actor, body }) => acceptInvitation(deps, actor, body.token, body.password).then(DONE),
  ),
];
