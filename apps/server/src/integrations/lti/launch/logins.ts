import { and, eq } from 'drizzle-orm';
import type { Deps } from '../../../platform/deps';
import { hashSecret, newSecret } from '../../../platform/secrets/random';
import { isLive } from '../connections/find';
import { launchUrl } from '../connections/tool';
import { LtiProblem } from '../diagnostics/problems';
import { ltiLogins, type Connection, type Login, type Registered } from '../tables';
import { requireClient, requireDeployment, requireIssuer, requireOwnTarget } from './message';

export const LOGIN_SECONDS = 600;
const REQUIRED = ['iss', 'login_hint', 'target_link_uri'];
const KEPT = [
  ...REQUIRED,
  'lti_message_hint',
  'client_id',
  'lti_deployment_id',
  'lti_storage_target',
];

export function requireLive(connection: Connection | undefined): Registered {
  if (!connection) throw new LtiProblem('CONNECTION_UNKNOWN');
  const { platform } = connection;
  if (isLive(connection)) return connection;
  throw new LtiProblem(platform ? 'CONNECTION_OFF' : 'CONNECTION_INCOMPLETE');
}

/** A state begins with its connection's id, so that even a forgotten one has a place in diagnostics. */
export const connectionIdIn = (state: string) => state.split('.', 1)[0] ?? '';

/** Checks and stores a login. The browser must show the secret again at the launch. */
export async function startLogin(
  deps: Deps,
  connection: Registered,
  given: Record<string, string>,
) {
  const missing = REQUIRED.find((name) => !given[name]);
  if (missing) throw new LtiProblem('REQUEST_INVALID', `The login had no ${missing}.`);
  requireIssuer(connection, given.iss);
  if (given.client_id) requireClient(connection, given.client_id);
  if (given.lti_deployment_id) requireDeployment(connection, given.lti_deployment_id);
  requireOwnTarget(deps, given.target_link_uri);

  const secret = newSecret();
  const login: Login = {
    state: `${connection.id}.${newSecret()}`,
    connectionId: connection.id,
    nonce: newSecret(),
    secretHash: hashSecret(secret),
    step: 'started',
    request: Object.fromEntries(Object.entries(given).filter(([name]) => KEPT.includes(name))),
    expiresAt: deps.clock() + LOGIN_SECONDS * 1000,
  };
  await deps.database.write([deps.database.orm.insert(ltiLogins).values(login)]);
  return { login, secret };
}

export async function requireLogin({ database, clock }: Deps, state: string): Promise<Login> {
  const login = await database.orm.select().from(ltiLogins).where(eq(ltiLogins.state, state)).get();
  if (!login) throw new LtiProblem('STATE_UNKNOWN');
  if (login.step === 'spent') throw new LtiProblem('STATE_USED');
  if (login.expiresAt <= clock()) throw new LtiProblem('STATE_EXPIRED');
  return login;
}

export const isSecretOf = (login: Login, secret = '') => hashSecret(secret) === login.secretHash;

/** Moves a login on. Of two requests that try at once, one is refused. */
export async function advanceLogin(
  { database }: Deps,
  { state, step }: Login,
  next: Pick<Login, 'step'> & Partial<Pick<Login, 'secretHash' | 'request'>>,
): Promise<void> {
  const moved = await database.orm
    .update(ltiLogins)
    .set(next)
    .where(and(eq(ltiLogins.state, state), eq(ltiLogins.step, step)))
    .returning({ step: ltiLogins.step });
  if (moved.length === 0) throw new LtiProblem('STATE_USED');
}

/** Where the browser asks the LMS for the id_token. */
export function authRequest(deps: Deps, { platform }: Registered, login: Login): string {
  const { login_hint, lti_message_hint } = login.request;
  const url = new URL(platform.authUrl);
  const query = {
    ...{ scope: 'openid', response_type: 'id_token', response_mode: 'form_post', prompt: 'none' },
    ...{ client_id: platform.clientId, redirect_uri: launchUrl(deps) },
    ...{ state: login.state, nonce: login.nonce, login_hint, lti_message_hint },
  };
  for (const [name, value] of Object.entries(query)) if (value) url.searchParams.set(name, value);
  return url.href;
}
