import {
  consentSchema,
  cookieChoicesSchema,
  givenPasswordSchema,
  namesSchema,
  newPasswordSchema,
} from '@cybershield/core';
import { z } from 'zod';
import { DONE, doneSchema, route } from '../../platform/http/route';
import { resetCourses } from '../../learning/progress/reset';
import { atStep, entitled, signedIn } from '../sessions/guards';
import { clearCookie } from '../sessions/sign-in';
import { chooseCookies, giveConsent } from './consent';
import { exportAccount } from '../../admin/accounts/export';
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
      method: 'get',
      path: '/api/v1/account/export',
      access: signedIn,
      docs: { id: 'exportAccount', summary: 'Download your data', reply: z.looseObject({}) },
    },
    async ({ c, deps, actor }) =>
      c.body(await exportAccount(deps, actor), 200, {
        'Content-Type': 'application/json; charset=utf-8',
        'Content-Disposition': 'attachment; filename="my-data.json"',
      }),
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
  route(
    {
      method: 'post',
      path: '/api/v1/account/course-resets',
      access: entitled('manager', 'admin', 'quinl'),
      body: z.object({ courseId: z.string().optional() }),
      docs: {
        id: 'resetOwnProgress',
        summary: 'Start a new cycle of one of your own courses, or of them all',
        reply: doneSchema,
      },
    },
    ({ deps, actor, body }) => resetCourses(deps, actor, actor.member, body.courseId).then(DONE),
  ),
];
