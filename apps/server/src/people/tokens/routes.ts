import { originSchema, timeSchema } from '@cybershield/core';
import { z } from 'zod';
import { apiKeyWith } from '../access/guards';
import { ApiError } from '../../platform/http/api-error';
import { route } from '../../platform/http/route';
import { admitMember } from '../members/admit';
import { emailOrNoneSchema, externalIdSchema, nameSchema } from '../members/fields';
import { apiIdentity } from '../members/tables';
import { requireOrigin } from '../organisations/entitlement';
import { signedInOrCard } from '../cards/guards';
import { cardTokens } from '../cards/token-source';
import { apiKeyTokens } from '../api-keys/token-source';
import { sessionTokens } from '../sessions/token-source';
import { issueLearnerToken } from './learner-token';

export const tokenSchema = z
  .object({ token: z.string(), expiresAt: timeSchema })
  .meta({ id: 'LearnerToken' });

export const tokenRoutes = [
  route(
    {
      method: 'post',
      path: '/api/v1/learner-tokens',
      access: apiKeyWith('tokens:create'),
      body: z
        .object({ externalId: externalIdSchema, name: nameSchema, email: emailOrNoneSchema })
        .meta({ id: 'Learner' }),
      docs: {
        id: 'createLearnerToken',
        summary: 'Mint a 15-minute token for one person, who becomes a member on first use',
        reply: tokenSchema,
      },
    },
    async ({ deps, actor, body: { externalId, name, email } }) => {
      const identity = apiIdentity(actor.organisationId, externalId);
      const memberId = await admitMember(deps, actor, identity, {
        name,
        email,
        isEmailTrusted: true,
      });
      return issueLearnerToken(deps, apiKeyTokens, { memberId, keyId: actor.id }, identity);
    },
  ),
  route(
    {
      method: 'post',
      path: '/api/v1/session/learner-token',
      access: signedInOrCard,
      body: z.object({
        embed: z
          .object({ org: z.string(), origin: originSchema })
          .optional()
          .meta({ description: 'The page that the sign-in pop-up will hand the token to.' }),
      }),
      docs: {
        id: 'createOwnLearnerToken',
        summary: 'Mint a token for your own learning, which ends with this session',
        reply: tokenSchema,
      },
    },
    ({ deps, actor, body: { embed } }) => {
      const { member, session } = actor;
      if (!member || (embed && embed.org !== member.organisationId)) {
        const fix = 'Ask its administrator to invite you, or use another account.';
        throw new ApiError('NOT_A_MEMBER', `You are not a member of this organisation. ${fix}`);
      }
      if (embed) requireOrigin(actor, embed.origin);
      return actor.kind === 'account'
        ? issueLearnerToken(deps, sessionTokens, { memberId: member.id, sessionId: session.id })
        : issueLearnerToken(deps, cardTokens, { memberId: member.id, cardSessionId: session.id });
    },
  ),
];
