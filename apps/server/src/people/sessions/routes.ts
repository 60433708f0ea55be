import { timeSchema } from '@cybershield/core';
import { z } from 'zod';
import { anyLearner } from '../access/guards';
import { DONE, doneSchema, route } from '../../platform/http/route';
import { signedInOrCard } from '../cards/guards';
import { cardActor, endCardSession, signCardOut } from '../cards/session';
import { viewCardSession } from '../cards/view-session';
import { readActor, sessionActor, visitorOf } from './actor';
import { issueCaptcha } from './captcha';
import { signedIn, visitor } from './guards';
import { endSession, endSessionBehindToken, listSessions } from './manage';
import { clearCookie, signIn, signInSchema } from './sign-in';
import { sessionReplySchema, viewSession } from './view';

export const sessionRoutes = [
  route(
    {
      method: 'get',
      path: '/api/v1/auth/captcha',
      access: visitor,
      docs: {
        id: 'getCaptcha',
        summary: 'Get a sum to answer, which sign-in needs after two failures',
        reply: z.object({ terms: z.array(z.int()), token: z.string() }),
      },
    },
    ({ deps }) => issueCaptcha(deps),
  ),
  route(
    {
      method: 'post',
      path: '/api/v1/auth/sign-in',
      access: visitor,
      body: signInSchema,
      docs: { id: 'signIn', summary: 'Sign in, which sets the cookie', reply: sessionReplySchema },
    },
    async ({ c, deps, actor, body }) => {
      const { token, cookies } = await signIn(deps, actor, body);
      // The browser is about to forget any session that it had, so nothing else could end it.
      const replaced = await sessionActor(c, deps);
      if (replaced) await endSession(deps, replaced, replaced.session.id);
      await signCardOut(c, deps);
      for (const cookie of cookies) c.header('Set-Cookie', cookie, { append: true });
      return viewSession(deps, await readActor(deps, actor, token));
    },
  ),
  route(
    {
      method: 'post',
      path: '/api/v1/auth/sign-out',
      access: visitor,
      docs: { id: 'signOut', summary: 'End this session, if there is one', reply: doneSchema },
    },
    async ({ c, deps }) => {
      const actor = await sessionActor(c, deps);
      if (actor) await endSession(deps, actor, actor.session.id);
      await signCardOut(c, deps);
      return clearCookie(c, deps).then(DONE);
    },
  ),
  route(
    {
      method: 'post',
      path: '/api/v1/me/sign-out',
      access: anyLearner,
      docs: {
        id: 'signOutLearner',
        summary: 'End the session that minted this token. A token from an API key has none',
        reply: doneSchema,
      },
    },
    async ({ c, deps, actor }) => {
      if (actor.cardSessionId) await endCardSession(deps, actor, actor.cardSessionId);
      else await endSessionBehindToken(deps, visitorOf(c), actor.sessionId);
      return DONE();
    },
  ),
  route(
    {
      method: 'get',
      path: '/api/v1/session',
      access: visitor,
      docs: {
        id: 'getSession',
        summary: 'Get who is signed in, if anyone. This does not count as activity',
        reply: sessionReplySchema,
      },
    },
    async ({ c, deps }) => {
      const card = await cardActor(c, deps);
      return card ? viewCardSession(deps, card) : viewSession(deps, await sessionActor(c, deps));
    },
  ),
  route(
    {
      method: 'post',
      path: '/api/v1/session/activity',
      access: signedInOrCard,
      docs: {
        id: 'noteActivity',
        summary: 'Say that someone is still using this session',
        reply: sessionReplySchema,
      },
    },
    ({ deps, actor }) =>
      actor.kind === 'account' ? viewSession(deps, actor) : viewCardSession(deps, actor),
  ),
  route(
    {
      method: 'get',
      path: '/api/v1/account/sessions',
      access: signedIn,
      docs: {
        id: 'listSessions',
        summary: 'List your sessions, of which there are at most three',
        reply: z.object({
          sessions: z.array(
            z.object({
              id: z.string(),
              isCurrent: z.boolean(),
              address: z.string().nullable(),
              userAgent: z.string().nullable(),
              createdAt: timeSchema,
              lastActiveAt: timeSchema,
            }),
          ),
        }),
      },
    },
    async ({ deps, actor }) => ({ sessions: await listSessions(deps, actor) }),
  ),
  route(
    {
      method: 'delete',
      path: '/api/v1/account/sessions/{sessionId}',
      access: signedIn,
      params: z.object({ sessionId: z.string() }),
      docs: { id: 'endSession', summary: 'End one of your sessions', reply: doneSchema },
    },
    ({ deps, actor, params }) => endSession(deps, actor, params.sessionId).then(DONE),
  ),
];
