import { deleteCookie, getCookie, setCookie } from 'hono/cookie';
import { findBrand, findPublicBrand } from '../../../people/branding/find';
import type { RequestContext } from '../../../platform/http/context';
import { isFromElsewhere } from '../../../platform/http/cors';
import { hashSecret, newSecret } from '../../../platform/secrets/random';
import { originsOf } from '../connections/fields';
import { registerLms } from '../connections/register';
import { LtiProblem, quote } from '../diagnostics/problems';
import { fetchSecretPage, noCookiePage, secretName } from '../pages/keep-secret';
import { launchedPage } from '../pages/launched';
import { registeredPage } from '../pages/registered';
import { issuePass } from '../passes';
import type { Registered } from '../tables';
import { admitLaunch } from './admit';
import {
  advanceLogin,
  authRequest,
  isSecretOf,
  LOGIN_SECONDS,
  requireLive,
  requireLogin,
  startLogin,
} from './logins';
import { readMessage } from './message';
import type { LtiRequest } from './request';

/** Partitioned, so that it works in a frame while third-party cookies are blocked. */
const COOKIE = {
  path: '/lti',
  httpOnly: true,
  secure: true,
  sameSite: 'None',
  partitioned: true,
} as const;

const isFramed = (c: RequestContext) => c.req.header('Sec-Fetch-Dest') !== 'document';

/** The origin of the page that has us in a frame, where the browser says. */
function framingOrigin(c: RequestContext): string | undefined {
  const from = c.req.header('Referer') ?? '';
  const isKnown = c.req.header('Sec-Fetch-Dest') === 'iframe' && URL.canParse(from);
  return isKnown ? new URL(from).origin : undefined;
}

/** The browser would refuse to show us there, and leave a blank frame with no explanation. */
function requireKnownFrame(c: RequestContext, { platform }: Registered): void {
  const origin = framingOrigin(c);
  if (origin === undefined || originsOf(platform).includes(origin)) return;
  throw new LtiProblem('FRAME_NOT_ALLOWED', `The site was ${quote(origin)}.`);
}

export async function login({ c, deps, fields, ...ltiRequest }: LtiRequest): Promise<Response> {
  const connection = requireLive(ltiRequest.connection);
  requireKnownFrame(c, connection);
  const { login, secret } = await startLogin(deps, connection, fields);
  setCookie(c, secretName(login), secret, { ...COOKIE, maxAge: LOGIN_SECONDS });
  return c.redirect(`/lti/login/check?state=${login.state}`, 303);
}

/** Sees whether the cookie stuck before going to the LMS, whose launch hint may work only once. */
export async function checkCookie({
  c,
  deps,
  fields,
  ...ltiRequest
}: LtiRequest): Promise<Response> {
  if (!fields.state) throw new LtiProblem('REQUEST_INVALID', 'It had no state.');
  const started = await requireLogin(deps, fields.state);
  const connection = requireLive(ltiRequest.connection);
  if (started.step !== 'started') throw new LtiProblem('STATE_USED');
  const next = authRequest(deps, connection, started);
  if (isSecretOf(started, getCookie(c, secretName(started)))) {
    await advanceLogin(deps, started, { step: 'cookie' });
    return c.redirect(next, 303);
  }
  const brand = await findPublicBrand(deps, connection.organisationId);
  if (started.request.lti_storage_target) {
    const secret = newSecret();
    await advanceLogin(deps, started, { step: 'storage', secretHash: hashSecret(secret) });
    return noCookiePage(c, connection, started, { secret, next }, brand);
  }
  if (!isFramed(c)) throw new LtiProblem('COOKIES_BLOCKED');
  await advanceLogin(deps, started, { step: 'spent', request: {} });
  return noCookiePage(c, connection, started, undefined, brand);
}

export async function launch({
  c,
  deps,
  author,
  fields,
  ...ltiRequest
}: LtiRequest): Promise<Response> {
  const { state, id_token: token, error, secret } = fields;
  if (error) throw new LtiProblem('LMS_DECLINED', `It said ${quote(error)}.`);
  if (!state || !token)
    throw new LtiProblem('REQUEST_INVALID', 'The launch had no state or id_token.');
  const started = await requireLogin(deps, state);
  const connection = requireLive(ltiRequest.connection);

  const inStorage = started.step === 'storage';
  if (inStorage && secret === undefined) {
    const brand = await findPublicBrand(deps, connection.organisationId);
    return fetchSecretPage(c, connection, started, token, brand);
  }
  // Whoever began a login knows its secret, so only our own page may vouch for what was in storage.
  const fromStorage = isFromElsewhere(c, deps.settings.baseUrl) ? undefined : secret;
  const shown = inStorage ? fromStorage : getCookie(c, secretName(started));
  if (!isSecretOf(started, shown)) throw new LtiProblem('OTHER_BROWSER');
  await advanceLogin(deps, started, { step: 'spent', request: {} });
  deleteCookie(c, secretName(started), COOKIE);

  const message = await readMessage(deps, connection, token, started.nonce);
  const lms = { ...author, kind: 'lms', id: connection.id } as const;
  const { view, pass } = await admitLaunch(deps, lms, connection, message);
  const lmsOrigins = originsOf(connection.platform);
  const brand = await findBrand(deps, connection.organisationId);
  return launchedPage(c, deps, { ...view, brand, pass: issuePass(deps, pass), lmsOrigins });
}

export async function register({
  c,
  deps,
  author,
  fields,
  connection,
}: LtiRequest): Promise<Response> {
  if (!connection) throw new LtiProblem('INVITATION_INVALID');
  const {
    invitation = '',
    openid_configuration: configurationUrl,
    registration_token: token,
  } = fields;
  if (token && !/^[\x21-\x7e]+$/.test(token)) {
    throw new LtiProblem('REQUEST_INVALID', 'Its registration_token is faulty.');
  }
  const secret = invitation.slice(connection.id.length + 1);
  const request = { secret, configurationUrl, token, framedBy: framingOrigin(c) };
  const lms = { ...author, kind: 'lms', id: connection.id } as const;
  return registeredPage(c, await registerLms(deps, lms, connection, request));
}
