import { LMS_KINDS, type LmsKind } from '@cybershield/core';
import { and, eq, isNull } from 'drizzle-orm';
import { z } from 'zod';
import type { Author } from '../../../platform/audit/record';
import type { Deps } from '../../../platform/deps';
import { hashSecret } from '../../../platform/secrets/random';
import { CLAIM } from '../claims';
import { LtiProblem, quote } from '../diagnostics/problems';
import { eventChange } from '../diagnostics/record';
import { callLms, readReply, refusalBy } from '../platform/call';
import { ltiConnections, type Connection, type Registered } from '../tables';
import { isWebAddress, platformSchema } from './fields';
import { connectionEvent } from './operations';
import { registrationOf } from './tool';

const configurationSchema = z.object({
  issuer: z.string().refine(isWebAddress),
  authorization_endpoint: z.string(),
  token_endpoint: z.string(),
  jwks_uri: z.string(),
  registration_endpoint: z.string(),
  authorization_server: z.string().nullish(),
  scopes_supported: z.array(z.string()).optional().catch(undefined),
  [CLAIM.platform]: z.object({ product_family_code: z.string() }).optional().catch(undefined),
});

const id = z.union([z.string(), z.number().transform(String)]);
const registeredSchema = z.object({
  client_id: id,
  deployment_id: id.nullish(),
  [CLAIM.tool]: z.object({ deployment_id: id.nullish() }).nullish(),
});

/** Every Canvas has one of these issuers, whatever its own address. */
const CANVAS_ISSUER = /^https:\/\/canvas\.(beta\.|test\.)?instructure\.com$/;

function kindOf(family = ''): LmsKind | undefined {
  if (/desire2learn|d2l/i.test(family)) return 'brightspace';
  return LMS_KINDS.find((kind) => family.toLowerCase().includes(kind));
}

function requireIssuersOwn(issuer: string, configurationUrl: string): void {
  const [{ host }, from] = [new URL(issuer), new URL(configurationUrl).host];
  if (from === host || from.endsWith(`.${host}`) || CANVAS_ISSUER.test(issuer)) return;
  throw new LtiProblem('REGISTRATION_FAILED', `${from} claimed to be ${quote(issuer)}.`);
}

interface RegistrationRequest {
  secret: string;
  configurationUrl?: string;
  token?: string;
  /** Where the administrator has the LMS open. In Canvas, nothing else names the school's own site. */
  framedBy?: string;
}

async function introduce(
  deps: Deps,
  connection: Connection,
  url: string,
  { token, framedBy = '' }: RegistrationRequest,
) {
  // Canvas wants the token for its configuration too.
  const headers = {
    Accept: 'application/json',
    ...(token && { Authorization: `Bearer ${token}` }),
  };
  const described = await callLms(deps, url, { headers });
  if (!described.ok) throw refusalBy(deps, described, 'REGISTRATION_FAILED');
  const lms = readReply(described, configurationSchema);
  requireIssuersOwn(lms.issuer, url);

  const kind = kindOf(lms[CLAIM.platform]?.product_family_code) ?? connection.kind;
  const wants = { isCanvas: kind === 'canvas', scopes: lms.scopes_supported };
  const answer = await callLms(deps, lms.registration_endpoint, {
    headers: { ...headers, 'Content-Type': 'application/json' },
    body: JSON.stringify(await registrationOf(deps, connection, wants)),
  });
  if (!answer.ok) throw refusalBy(deps, answer, 'REGISTRATION_FAILED');
  const registered = readReply(answer, registeredSchema);
  const deployment = registered[CLAIM.tool]?.deployment_id ?? registered.deployment_id;
  // Canvas names a bare host here, and takes its token address as the audience.
  const audience = lms.authorization_server ?? '';
  const parsed = platformSchema.safeParse({
    issuer: lms.issuer,
    clientId: registered.client_id,
    deployments: deployment ? [deployment] : [],
    authUrl: lms.authorization_endpoint,
    tokenUrl: lms.token_endpoint,
    keySetUrl: lms.jwks_uri,
    tokenAudience: isWebAddress(audience) ? audience : undefined,
    origins: [new URL(url).origin, framedBy].filter(
      (origin) => isWebAddress(origin) && origin !== new URL(lms.issuer).origin,
    ),
  });
  if (parsed.success) return { kind, platform: parsed.data };
  throw new LtiProblem(
    'LMS_REPLY_INVALID',
    `Its ${parsed.error.issues[0]?.path.join('.')} is faulty.`,
  );
}

/** Dynamic Registration. The invitation is held while it runs, and given back if it fails. */
export async function registerLms(
  deps: Deps,
  author: Author,
  connection: Connection,
  request: RegistrationRequest,
): Promise<Pick<Registered, 'kind' | 'platform'>> {
  const { orm, write } = deps.database;
  const invitationHash = hashSecret(request.secret);
  if (connection.invitationHash !== invitationHash) throw new LtiProblem('INVITATION_INVALID');
  if ((connection.invitationExpiresAt ?? 0) <= deps.clock()) {
    throw new LtiProblem('INVITATION_EXPIRED');
  }
  if (!request.configurationUrl) throw new LtiProblem('INVITATION_OPENED');

  const ours = eq(ltiConnections.id, connection.id);
  const held = await orm
    .update(ltiConnections)
    .set({ invitationHash: null })
    .where(and(ours, eq(ltiConnections.invitationHash, invitationHash)))
    .returning({ id: ltiConnections.id });
  if (held.length === 0) throw new LtiProblem('INVITATION_INVALID');
  try {
    const lms = await introduce(deps, connection, request.configurationUrl, request);
    const spent = { invitationHash: null, invitationExpiresAt: null };
    await write([
      orm
        .update(ltiConnections)
        .set({ ...lms, ...spent })
        .where(ours),
      connectionEvent(deps, author, 'lms.registered', connection, { issuer: lms.platform.issuer }),
      eventChange(deps, connection.id, { kind: 'registration', detail: lms.platform.issuer }),
    ]);
    return lms;
  } catch (error) {
    const untouched = and(
      ours,
      isNull(ltiConnections.invitationHash),
      isNull(ltiConnections.platform),
    );
    await write([orm.update(ltiConnections).set({ invitationHash }).where(untouched)]);
    throw error;
  }
}
