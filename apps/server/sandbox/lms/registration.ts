import { Hono } from 'hono';
import { z } from 'zod';
import type { Site } from './site';
import { parse, Refusal } from './state';
import { bearerIn, createTickets } from './tickets';
import { PERSONAL_CLAIMS, PLATFORM_CONFIGURATION, SCOPE, TOOL_CONFIGURATION } from './vocabulary';

export const webAddress = z.url({ protocol: /^https?$/ });
const including = (...wanted: string[]) =>
  z.array(z.string()).refine((list) => wanted.every((each) => list.includes(each)), {
    message: `must include ${wanted.join(' and ')}`,
  });

const request = z.object({
  application_type: z.literal('web'),
  response_types: including('id_token'),
  grant_types: including('implicit', 'client_credentials'),
  token_endpoint_auth_method: z.literal('private_key_jwt'),
  client_name: z.string().min(1),
  initiate_login_uri: webAddress,
  redirect_uris: z.array(webAddress).min(1),
  jwks_uri: webAddress,
  scope: z.string(),
  [TOOL_CONFIGURATION]: z
    .object({
      domain: z.string(),
      target_link_uri: webAddress,
      claims: z.array(z.string()),
      custom_parameters: z.record(z.string(), z.string()).default({}),
      messages: z.array(
        z.looseObject({ type: z.string(), target_link_uri: webAddress.optional() }),
      ),
    })
    .refine(
      ({ domain, target_link_uri: target }) =>
        URL.canParse(target) && new URL(target).host === domain,
      {
        message: 'domain must be the host and port of target_link_uri',
      },
    ),
});

/** Dynamic Registration. A tool that comes this way is Pending until an administrator activates it. */
export function createRegistration(site: Site) {
  const tokens = createTickets<true>(site.now, 3600);
  const unauthorised = () =>
    new Refusal(401, 'invalid_token', 'The registration token is missing, used or out of date.');
  const scopes = Object.values(SCOPE);

  /** Where to send the administrator's browser, given the address that they pasted. */
  function begin(address: string) {
    const url = new URL(parse(webAddress, address));
    url.searchParams.set('openid_configuration', `${site.url}/openid-configuration`);
    url.searchParams.set('registration_token', tokens.issue(true));
    return url.href;
  }

  const app = new Hono()
    .get('/openid-configuration', (c) => {
      // Canvas wants the token here too.
      if (!tokens.peek(bearerIn(c.req.header('Authorization')))) throw unauthorised();
      return c.json({
        issuer: site.platform.issuer,
        authorization_endpoint: site.platform.authUrl,
        token_endpoint: site.platform.tokenUrl,
        authorization_server: site.state.switches.tokenAudience ?? undefined,
        jwks_uri: site.platform.keysUrl,
        registration_endpoint: `${site.url}/registrations`,
        token_endpoint_auth_methods_supported: ['private_key_jwt'],
        token_endpoint_auth_signing_alg_values_supported: ['RS256'],
        id_token_signing_alg_values_supported: ['RS256'],
        response_types_supported: ['id_token'],
        subject_types_supported: ['public'],
        scopes_supported: ['openid', ...scopes],
        claims_supported: ['sub', 'iss', ...PERSONAL_CLAIMS],
        [PLATFORM_CONFIGURATION]: {
          product_family_code: site.state.switches.family,
          version: '1',
          messages_supported: [
            { type: 'LtiResourceLinkRequest' },
            { type: 'LtiDeepLinkingRequest', placements: ['ContentArea'] },
          ],
        },
      });
    })
    .post('/registrations', async (c) => {
      if (!tokens.take(bearerIn(c.req.header('Authorization')))) throw unauthorised();
      const sent = parse(request, await c.req.json().catch(() => null), 'invalid_client_metadata');
      const details = sent[TOOL_CONFIGURATION];
      const picker = details.messages.find(({ type }) => type === 'LtiDeepLinkingRequest');
      const tool = site.addTool({
        name: sent.client_name,
        isActive: false,
        loginUrl: sent.initiate_login_uri,
        keysUrl: sent.jwks_uri,
        redirectUris: sent.redirect_uris,
        targetUrl: details.target_link_uri,
        pickerUrl: picker ? (picker.target_link_uri ?? details.target_link_uri) : null,
        scopes: sent.scope.split(' ').filter((scope) => scopes.includes(scope)),
        claims: details.claims,
        custom: details.custom_parameters,
      });
      return c.json({
        ...sent,
        client_id: tool.clientId,
        scope: tool.scopes.join(' '),
        [TOOL_CONFIGURATION]: { ...details, deployment_id: tool.deployments[0] },
      });
    });

  return { app, begin };
}
export type Registration = ReturnType<typeof createRegistration>;
