import { z } from 'zod';
import { ApiError } from '../../../platform/http/api-error';
import { route, type Route } from '../../../platform/http/route';
import { requireActive } from '../../../people/members/find';
import { findByIdentity } from '../../../people/members/identities';
import { invalidToken, issueLearnerToken } from '../../../people/tokens/learner-token';
import { tokenSchema } from '../../../people/tokens/routes';
import { findConnection, ltiIdentity } from '../connections/find';
import { launchedAs } from '../passes';
import { keySetOf } from '../platform/ltijs-adapter';
import { anyone } from '../../../platform/http/access';
import { ltiTokens } from '../token-source';
import { endpointRoutes } from './endpoint';
import { connectionIdIn } from './logins';
import { checkCookie, launch, login, register } from './steps';

const byState = ({ state = '' }: Record<string, string>) => connectionIdIn(state);

export const launchRoutes = (): Route[] => [
  ...endpointRoutes([
    {
      path: '/lti/login',
      kind: 'launch',
      connectionId: (fields) => fields.connection,
      enter: login,
    },
    { path: '/lti/login/check', kind: 'launch', connectionId: byState, enter: checkCookie },
    { path: '/lti/launch', kind: 'launch', connectionId: byState, enter: launch },
    {
      path: '/lti/register',
      kind: 'registration',
      connectionId: ({ invitation = '' }) => connectionIdIn(invitation),
      enter: register,
    },
  ]),
  route(
    {
      method: 'get',
      path: '/lti/keys',
      access: anyone,
      query: z.object({ connection: z.string() }),
    },
    async ({ c, deps, query }) => {
      const connection = await findConnection(deps, query.connection);
      if (!connection) throw new ApiError('NOT_FOUND', 'There is no such LMS connection.');
      return c.json(await keySetOf(deps, connection.id), 200, { 'Cache-Control': 'max-age=600' });
    },
  ),
  route(
    {
      method: 'post',
      path: '/api/v1/lti/learner-token',
      access: launchedAs('learner'),
      docs: {
        id: 'createLtiLearnerToken',
        summary: 'Mint a token for the learner behind a launch',
        reply: tokenSchema,
      },
    },
    async ({ deps, actor: { connection, subject } }) => {
      const identity = ltiIdentity(connection, subject);
      const known = await findByIdentity(deps, identity);
      if (!known) throw invalidToken();
      const memberId = requireActive(known.member).id;
      return issueLearnerToken(
        deps,
        ltiTokens,
        { memberId, connectionId: connection.id },
        identity,
      );
    },
  ),
];
