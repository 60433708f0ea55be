import {
  consentSchema,
  cookieChoicesSchema,
  givenPasswordSchema,
  namesSchema,
  newPasswordSchema,
} from '@cybershield/core';
import { z } from 'zod';
import { DONE, doneSchema, route } from '../../platform/http/route';
import { atStep, signedIn } from '../sessions/guards';
import { clearCookie } from '../sessions/sign-in';
import { chooseCookies, giveConsent } from './consent';
import { changePassword, replaceTemporaryPassword } from './passwords';
import { changeName, deleteAccount } from './profile';

/** What people can do to their own account. */
export const accountRoutes = [
  route(
    {
      method: 'post',
      path: '/api/v1/account/consent',
      access: atStep('consent', null),
      body: consentSchema,
      docs: { id: 'giveConsent', summary: 'Accept the current terms', reply: doneSchema },
    },
    ({ deps, actor, body }) => giveConsent(deps, actor, body.cookies).then(DONE),
  ),
  route(
    {
      method: 'post',
      path: '/api/v1/account/forced-password',
      access: atStep('reset-password'),
      body: z.object({ password: newPasswordSchema }),
      docs: {
        id: 'replaceTemporaryPassword',
        summary: 'Replace a temporary password, which ends every session',
        reply: doneSchema,
      },
    },
    async ({ c, deps, actor, body }) => {
      await replaceTemporaryPassword(deps, actor, body.password);
      return clearCookie(c, deps).then(DONE);
    },
  ),
  route(
    {
      method: 'put',
      path: '/api/v1/account/password',
      access: signedIn,
      body: z.object({ currentPassword: givenPasswordSchema, password: newPasswordSchema }),
      docs: {
        id: 'changePassword',
        summary: 'Change the password, which ends every other session',
        reply: doneSchema,
      },
    },
    ({ deps, actor, body }) => changePassword(deps, actor, body).then(DONE),
  ),
  route(
    {
      method: 'put',
      path: '/api/v1/account/name',
      access: signedIn,
      body: namesSchema,
      docs: { id: 'changeName', summary: 'Change your name', reply: doneSchema },
    },
    ({ deps, actor, body }) => changeName(deps, actor, body).then(DONE),
  ),
  route(
    {
      method: 'put',
      path: '/api/v1/account/cookies',
      access: signedIn,
      body: cookieChoicesSchema,
      docs: { id: 'chooseCookies', summary: 'Change your cookie choices', reply: doneSchema },
    },
    ({ deps, actor, body }) => chooseCookies(deps, actor, body).then(DONE),
  ),
  route(
    {
      method: 'post',
      path: '/api/v1/account/delete',
      access: signedIn,
      body: z.object({ password: givenPasswordSchema }),
      docs: {
        id: 'deleteAccount',
        summary: 'Delete your sign-in. Your organisation keeps the training record',
        reply: doneSchema,
      },
    },
    async ({ c, deps, actor, body }) => {
      await deleteAccount(deps, actor, body.password);
      return clearCookie(c, deps).then(DONE);
    },
  ),
];
