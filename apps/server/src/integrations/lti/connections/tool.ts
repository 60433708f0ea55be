import { productNameOf } from '@cybershield/core';
import { z } from 'zod';
import { findBrand } from '../../../people/branding/find';
import type { Deps } from '../../../platform/deps';
import { CLAIM, SCOPE } from '../claims';
import type { Connection } from '../tables';

const ABOUT = 'Security awareness training, with results in the gradebook.';
const CANVAS_PLACEMENTS = ['assignment_selection', 'link_selection'];

export const launchUrl = ({ settings }: Deps) => `${settings.baseUrl}/lti/launch`;

export const toolSchema = z
  .object({
    launchUrl: z.string().meta({ description: 'Also the redirect and deep linking address.' }),
    loginUrl: z.string(),
    keySetUrl: z.string(),
    domain: z.string(),
    canvasJson: z.string().meta({ description: "To paste into Canvas's developer key." }),
  })
  .meta({ id: 'LtiTool' });

const nameFor = async (deps: Deps, { organisationId }: Connection) =>
  productNameOf(await findBrand(deps, organisationId));

export function addressesOf(deps: Deps, { id }: Connection) {
  const { baseUrl } = deps.settings;
  return {
    launchUrl: launchUrl(deps),
    loginUrl: `${baseUrl}/lti/login?connection=${id}`,
    keySetUrl: `${baseUrl}/lti/keys?connection=${id}`,
    domain: new URL(baseUrl).host,
  };
}

/** The values that an admin copies into their LMS. */
export async function describeTool(
  deps: Deps,
  connection: Connection,
): Promise<z.infer<typeof toolSchema>> {
  const name = await nameFor(deps, connection);
  const tool = addressesOf(deps, connection);
  const placements = CANVAS_PLACEMENTS.map((placement) => ({
    placement,
    message_type: 'LtiDeepLinkingRequest',
    target_link_uri: tool.launchUrl,
    selection_width: 900,
    selection_height: 700,
  }));
  const canvas = {
    title: name,
    description: ABOUT,
    oidc_initiation_url: tool.loginUrl,
    target_link_uri: tool.launchUrl,
    public_jwk_url: tool.keySetUrl,
    scopes: Object.values(SCOPE),
    extensions: [
      {
        platform: 'canvas.instructure.com',
        domain: tool.domain,
        privacy_level: 'public',
        settings: { text: name, placements },
      },
    ],
  };
  return { ...tool, canvasJson: JSON.stringify(canvas, null, 2) };
}

/** What Dynamic Registration sends. It asks for no scope that the LMS says it lacks. */
export async function registrationOf(
  deps: Deps,
  connection: Connection,
  lms: { isCanvas: boolean; scopes?: string[] },
) {
  const tool = addressesOf(deps, connection);
  const name = await nameFor(deps, connection);
  const picker = { type: 'LtiDeepLinkingRequest', target_link_uri: tool.launchUrl, label: name };
  const scopes = Object.values(SCOPE).filter((scope) => lms.scopes?.includes(scope) ?? true);
  return {
    application_type: 'web',
    response_types: ['id_token'],
    grant_types: ['implicit', 'client_credentials'],
    token_endpoint_auth_method: 'private_key_jwt',
    client_name: name,
    initiate_login_uri: tool.loginUrl,
    redirect_uris: [tool.launchUrl],
    jwks_uri: tool.keySetUrl,
    scope: scopes.join(' '),
    [CLAIM.tool]: {
      domain: tool.domain,
      description: ABOUT,
      target_link_uri: tool.launchUrl,
      claims: ['iss', 'sub', 'name', 'given_name', 'family_name', 'email'],
      messages: [lms.isCanvas ? { ...picker, placements: CANVAS_PLACEMENTS } : picker],
      ...(lms.isCanvas && { 'https://canvas.instructure.com/lti/privacy_level': 'public' }),
    },
  };
}
