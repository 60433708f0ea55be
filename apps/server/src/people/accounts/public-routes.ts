import {
  accountEmailSchema,
  newPasswordSchema,
  ownPathSchema,
  registrationSchema,
} from '@cybershield/core';
import { z } from 'zod';
import { DONE, doneSchema, route } from '../../platform/http/route';
import { visitor } from '../sessions/guards';
import { requireLink } from './links';
import { requestReset, resetPassword } from './passwords';
import { register, resendVerification, verifyEmail } from './register';
import { links } from './tables';

const byEmail = z.object({ email: accountEmailSchema, redirectTo: ownPathSchema.optional() });
const token = z.string().max(500);

/** What a visitor can do without signing in. No reply says whether an address has an account. */
export const publicAccountRoutes = [
  route(
    {
      method: 'post',
      path: '/api/v1/auth/register',
      access: visitor,
      body: registrationSchema,
      docs: { id: 'register', summary: 'Sign up, and get a verification link', reply: doneSchema },
    },
    ({ deps, actor, body }) => register(deps, actor, body).then(DONE),
  ),
  route(
    {
      method: 'post',
      path: '/api/v1/auth/resend-verification',
      access: visitor,
      body: byEmail,
      docs: { id: 'resendVerification', summary: 'Get a new verification link', reply: doneSchema },
    },
    ({ deps, actor, body }) => resendVerification(deps, actor, body).then(DONE),
  ),
  route(
    {
      method: 'post',
      path: '/api/v1/auth/inspect-link',
      access: visitor,
      body: z.object({ purpose: z.enum(links.purpose.enumValues), token }),
      docs: {
        id: 'inspectLink',
        summary: 'Find whose e-mailed link this is, without using it up',
        reply: z.object({ name: z.string(), email: z.string() }),
      },
    },
    async ({ deps, body }) => {
      const { name, email } = (await requireLink(deps, body.purpose, body.token)).account;
      return { name, email };
    },
  ),
  route(
    {
      method: 'post',
      path: '/api/v1/auth/verify-email',
      access: visitor,
      body: z.object({ token }),
      docs: { id: 'verifyEmail', summary: 'Use a verification link', reply: doneSchema },
    },
    ({ deps, actor, body }) => verifyEmail(deps, actor, body.token).then(DONE),
  ),
  route(
    {
      method: 'post',
      path: '/api/v1/auth/forgot-password',
      access: visitor,
      body: byEmail,
      docs: { id: 'forgotPassword', summary: 'Get a password reset link', reply: doneSchema },
    },
    ({ deps, actor, body }) => requestReset(deps, actor, body).then(DONE),
  ),
  route(
    {
      method: 'post',
      path: '/api/v1/auth/reset-password',
      access: visitor,
      body: z.object({ token, password: newPasswordSchema }),
      docs: {
        id: 'resetPassword',
        summary: 'Use a reset link, which ends every session',
        reply: doneSchema,
      },
    },
    ({ deps, actor, body }) => resetPassword(deps, actor, body.token, body.password).then(DONE),
  ),
];
