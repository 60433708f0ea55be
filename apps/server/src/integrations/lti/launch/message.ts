import { z } from 'zod';
import type { Deps } from '../../../platform/deps';
import { emailSchema, nameSchema } from '../../../people/members/fields';
import { CLAIM } from '../claims';
import { isWebAddress } from '../connections/fields';
import { LtiProblem, quote, type ProblemCode } from '../diagnostics/problems';
import { requireSigned } from '../platform/signature';
import type { Registered } from '../tables';

const SKEW_SECONDS = 60;

/** Something that a launch can do without, and does if it is faulty. */
const optional = <Schema extends z.ZodType>(schema: Schema) => schema.optional().catch(undefined);
const id = z.union([
  z
    .string()
    .min(1)
    .max(255)
    .regex(/^\P{C}+$/u),
  z.int().transform(String),
]);
const title = optional(
  z.string().transform((text) =>
    text
      .replace(/[\s\p{Cc}]+/gu, ' ')
      .trim()
      .slice(0, 200),
  ),
);
const address = z.string().max(2000).refine(isWebAddress);
const flag = optional(z.union([z.boolean(), z.stringbool()]));

const deepLinkSchema = z.object({
  deep_link_return_url: address,
  accept_types: z
    .array(z.string())
    .transform((types) => types.filter((type) => type === 'ltiResourceLink')),
  accept_multiple: flag,
  accept_lineitem: flag,
  data: optional(z.string().max(4000)),
});
export type DeepLinkSettings = z.infer<typeof deepLinkSchema>;

const linkSchema = z.object({
  sub: optional(id),
  name: optional(nameSchema),
  given_name: optional(z.string()),
  family_name: optional(z.string()),
  email: emailSchema.catch(null),
  [CLAIM.roles]: z.array(z.string()).default([]),
  [CLAIM.resourceLink]: z.object({ id, title }),
  [CLAIM.context]: optional(z.object({ id, title })),
  [CLAIM.custom]: optional(z.record(z.string(), z.unknown())),
  [CLAIM.classList]: optional(z.object({ context_memberships_url: address })),
  [CLAIM.grades]: optional(
    z.object({
      scope: z.array(z.string()),
      lineitem: optional(address),
      lineitems: optional(address),
    }),
  ),
});
export type LinkClaims = z.infer<typeof linkSchema>;

export type Message = { deployment: string } & (
  { link: LinkClaims } | { settings: DeepLinkSettings }
);

function check(holds: boolean, code: ProblemCode, what: string, value: unknown): void {
  if (!holds) throw new LtiProblem(code, `Its ${what} was ${quote(value)}.`);
}

export const requireIssuer = ({ platform }: Registered, value: unknown) =>
  check(value === platform.issuer, 'ISSUER_UNKNOWN', 'issuer', value);

export const requireClient = ({ platform }: Registered, value: unknown, what = 'client ID') =>
  check(value === platform.clientId, 'CLIENT_UNKNOWN', what, value);

export function requireDeployment({ platform }: Registered, value: unknown): string {
  const deployment = id.safeParse(value).data ?? '';
  check(platform.deployments.includes(deployment), 'DEPLOYMENT_UNKNOWN', 'deployment ID', value);
  return deployment;
}

export function requireOwnTarget({ settings }: Deps, value: unknown): void {
  const origin = typeof value === 'string' && URL.canParse(value) ? new URL(value).origin : value;
  check(origin === settings.baseUrl, 'TARGET_FOREIGN', 'target', origin);
}

function requireAudience(connection: Registered, { aud, azp }: Record<string, unknown>): void {
  const audiences: unknown[] = [aud].flat();
  check(audiences.includes(connection.platform.clientId), 'CLIENT_UNKNOWN', 'audience', aud);
  if (audiences.length > 1 || azp !== undefined) requireClient(connection, azp, 'azp');
}

function requireInTime({ clock }: Deps, { exp, iat, nbf = iat }: Record<string, unknown>): void {
  const now = clock() / 1000;
  const isPast = (time: unknown) => typeof time === 'number' && time <= now + SKEW_SECONDS;
  const ourTime = `(our time was ${Math.floor(now)})`;
  check(typeof exp === 'number' && exp > now - SKEW_SECONDS, 'TIME_INVALID', `exp ${ourTime}`, exp);
  check(isPast(iat), 'TIME_INVALID', `iat ${ourTime}`, iat);
  check(isPast(nbf), 'TIME_INVALID', `nbf ${ourTime}`, nbf);
}

function parse<Output>(schema: z.ZodType<Output>, value: unknown, whole: string): Output {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const field = parsed.error.issues[0]?.path.join('.').replace(/^.*\//, '') || whole;
  throw new LtiProblem('REQUEST_INVALID', `Its ${field} is missing or faulty.`);
}

/** Checks an id_token in full, and returns what it asks for. */
export async function readMessage(
  deps: Deps,
  connection: Registered,
  token: string,
  nonce: string,
): Promise<Message> {
  const claims = await requireSigned(deps, connection, token);
  requireIssuer(connection, claims.iss);
  requireAudience(connection, claims);
  requireInTime(deps, claims);
  if (claims.nonce !== nonce) throw new LtiProblem('NONCE_INVALID');
  const { [CLAIM.version]: version, [CLAIM.messageType]: type, [CLAIM.target]: target } = claims;
  check(version === '1.3.0', 'VERSION_UNSUPPORTED', 'version', version);
  const deployment = requireDeployment(connection, claims[CLAIM.deployment]);

  if (type === 'LtiResourceLinkRequest') {
    requireOwnTarget(deps, target);
    return { deployment, link: parse(linkSchema, claims, 'claims') };
  }
  check(type === 'LtiDeepLinkingRequest', 'MESSAGE_UNSUPPORTED', 'message type', type);
  if (target !== undefined) requireOwnTarget(deps, target);
  const settings = parse(deepLinkSchema, claims[CLAIM.deepLinking], 'deep_linking_settings');
  if (settings.accept_types.length > 0) return { deployment, settings };
  throw new LtiProblem('MESSAGE_UNSUPPORTED', 'It does not accept links to activities here.');
}

/** A person's name, unless the LMS withheld it or sent a word in its place. */
export function nameIn(person: { name?: string; given_name?: string; family_name?: string }) {
  const given = person.name?.trim() || [person.given_name, person.family_name].join(' ');
  const name = nameSchema.safeParse(given).data;
  return name && !/^(anonymous( user)?|\$[\w.]+)$/i.test(name) ? name : null;
}
