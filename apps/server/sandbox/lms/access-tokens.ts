import { Hono, type Context } from 'hono';
import { decodeJwt } from 'jose';
import { z } from 'zod';
import type { Keys } from './keys';
import type { Site } from './site';
import { byId, parse, Refusal, type Tool } from './state';
import { bearerIn, createTickets } from './tickets';

const LIFE_SECONDS = 3600;

const request = z.object({
  grant_type: z.literal('client_credentials'),
  client_assertion_type: z.literal('urn:ietf:params:oauth:client-assertion-type:jwt-bearer'),
  client_assertion: z.jwt(),
  scope: z.string().min(1),
});

/** Brightspace takes no list of audiences. */
const assertion = z.object({ aud: z.string(), jti: z.string().min(1) });

export function requireMedia(c: Context, header: 'Accept' | 'Content-Type', type: string) {
  const named = (c.req.header(header) ?? '').split(/\s*[,;]\s*/);
  if (named.includes(type)) return;
  throw new Refusal(header === 'Accept' ? 406 : 415, 'media_type', `${header} must be ${type}.`);
}

/** The token endpoint, and the guard of the services that its tokens open. */
export function createAccessTokens(site: Site, keys: Keys) {
  const { state } = site;
  const tokens = createTickets<{ tool: Tool; scopes: string[] }>(site.now, LIFE_SECONDS);
  const seen = new Set<string>();

  const app = new Hono().post('/token', async (c) => {
    requireMedia(c, 'Content-Type', 'application/x-www-form-urlencoded');
    const form = parse(request, await c.req.parseBody());
    const { sub } = decodeJwt(form.client_assertion);
    const tool = state.tools.find(({ clientId, isActive }) => clientId === sub && isActive);
    if (!tool) throw new Refusal(400, 'invalid_client', 'No active tool has that client id.');

    const audience = state.switches.tokenAudience ?? site.platform.tokenUrl;
    const claims = await keys.verify(tool, form.client_assertion, audience);
    const { jti } = parse(assertion, claims, 'invalid_client');
    if (seen.has(jti)) throw new Refusal(400, 'invalid_client', 'That "jti" has been used.');
    seen.add(jti);

    const scopes = form.scope.split(' ');
    if (!scopes.every((scope) => tool.scopes.includes(scope)))
      throw new Refusal(400, 'invalid_scope', 'The tool has not been granted every scope.');
    return c.json({
      access_token: tokens.issue({ tool, scopes }),
      token_type: 'Bearer',
      expires_in: LIFE_SECONDS,
      scope: form.scope,
    });
  });

  /** Admits a token that has any of these scopes, and gives its tool and the address's course. */
  function requireScope(c: Context, ...anyOf: string[]) {
    const { tool, scopes } = tokens.peek(bearerIn(c.req.header('Authorization'))) ?? {};
    if (!tool?.isActive || !scopes?.some((scope) => anyOf.includes(scope)))
      throw new Refusal(401, 'invalid_token', 'The access token does not allow this.');
    if (c.req.query('type_id') !== tool.id)
      throw new Refusal(403, 'wrong_tool', "The address must keep this tool's type_id.");
    return { tool, course: byId(state.courses, c.req.param('courseId')) };
  }

  return { app, requireScope, revokeAll: tokens.clear };
}
export type AccessTokens = ReturnType<typeof createAccessTokens>;
