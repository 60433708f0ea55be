import { createLocalJWKSet, jwtVerify, SignJWT, type JWTPayload } from 'jose';
import { afterAll, expect, it } from 'vitest';
import { listen } from '../../src/platform/http/listen';
import { startLms } from '../../test/support/lms';
import { launchBrowser } from '../../test/support/lms-browser';
import { freePort } from '../../test/support/scratch';
import { newKey } from './keys';
import { randomId } from './state';
import { claim, MEDIA, SCOPE } from './vocabulary';

// The tool's tests prove only as much as the stand-in refuses, so here a careless tool tries it.
const lms = await startLms();
const key = await newKey();
const toolUrl = `http://127.0.0.1:${await freePort()}`;
const keySet = () => Response.json({ keys: [{ kty: 'RSA', kid: key.kid, n: key.n, e: key.e }] });
const listener = await listen(keySet, Number(new URL(toolUrl).port), '127.0.0.1');
afterAll(() => Promise.all([lms.stop(), listener.close()]));

const tool = lms.addTool({ loginUrl: toolUrl, keysUrl: toolUrl, targetUrl: `${toolUrl}/launch` });
const activity = lms.addActivity(lms.course, tool, {}, { scoreMaximum: 100 });
const learner = lms.learners[0]!;
const browser = launchBrowser();

const signed = (claims: JWTPayload) =>
  new SignJWT({ iss: tool.clientId, ...claims })
    .setProtectedHeader({ alg: 'RS256', kid: key.kid })
    .setIssuedAt()
    .setExpirationTime('1m')
    .sign(key);

async function askForToken(claims: JWTPayload = {}, scope = Object.values(SCOPE).join(' ')) {
  const assertion = { sub: tool.clientId, aud: lms.platform.tokenUrl, jti: randomId(), ...claims };
  const body = new URLSearchParams({
    grant_type: 'client_credentials',
    client_assertion_type: 'urn:ietf:params:oauth:client-assertion-type:jwt-bearer',
    client_assertion: await signed(assertion),
    scope,
  });
  return (await fetch(lms.platform.tokenUrl, { method: 'POST', body })).json();
}

async function authRequest(start: string) {
  const { login_hint, lti_message_hint } = (await browser.open(start)).form!.fields;
  return {
    ...{ scope: 'openid', response_type: 'id_token', response_mode: 'form_post', prompt: 'none' },
    ...{ client_id: tool.clientId, redirect_uri: tool.targetUrl, nonce: 'n', state: 's' },
    ...{ login_hint: login_hint!, lti_message_hint: lti_message_hint! },
  };
}

async function claimsFrom(start: string) {
  const { form } = await browser.open(lms.platform.authUrl, await authRequest(start));
  const keys = createLocalJWKSet(await (await fetch(lms.platform.keysUrl)).json());
  type Claims = Record<string, Record<string, string>>;
  return (await jwtVerify<Claims>(form!.fields.id_token!, keys)).payload;
}

it('answers a launch hint once, and only to its own client and redirect address', async () => {
  const ask = async (changed: object) => {
    const request = { ...(await authRequest(lms.urls.launch(activity, learner))), ...changed };
    return { request, page: await browser.open(lms.platform.authUrl, request) };
  };
  const { request, page } = await ask({});
  expect(page.form!.fields).toEqual({ id_token: expect.any(String), state: 's' });
  expect((await browser.open(lms.platform.authUrl, request)).status).toBe(400);
  expect((await ask({ redirect_uri: `${toolUrl}/other` })).page.status).toBe(400);
  expect((await ask({ client_id: 'other' })).page.form!.fields.error).toBe('unauthorized_client');
});

it('gives no access token for a replay, another audience, a list of them or a foreign scope', async () => {
  expect(await askForToken({ jti: 'once' })).toHaveProperty('access_token');
  for (const claims of [{ jti: 'once' }, { aud: lms.url }, { aud: [lms.platform.tokenUrl] }])
    expect((await askForToken(claims)).error).toBe('invalid_client');
  expect((await askForToken({}, 'everything')).error).toBe('invalid_scope');
});

it('keeps the latest score however low, and refuses what real gradebooks refuse', async () => {
  const { lineitem } = (await claimsFrom(lms.urls.launch(activity, learner)))[
    claim('endpoint', 'ags')
  ]!;
  const Authorization = `Bearer ${(await askForToken()).access_token}`;
  async function post(time: string, changed?: object, type = MEDIA.score) {
    const body = JSON.stringify({
      ...{ userId: learner.id, timestamp: `2030-01-01T09:00:${time}Z`, scoreMaximum: 10 },
      ...{
        scoreGiven: 8,
        activityProgress: 'InProgress',
        gradingProgress: 'FullyGraded',
        ...changed,
      },
    });
    const headers = { Authorization, 'Content-Type': type };
    const reply = await fetch(lineitem!.replace('?', '/scores?'), {
      method: 'POST',
      headers,
      body,
    });
    return [reply.status, lms.gradeOf(activity, learner)];
  }
  expect(lineitem).toMatch(/\?type_id=2$/);
  expect(await post('01.100')).toEqual([200, 80]);
  expect(await post('01.900')).toEqual([409, 80]);
  expect(await post('02', {}, 'application/json')).toEqual([415, 80]);
  expect(await post('02', { userId: lms.teacher.id })).toEqual([400, 80]);
  expect(await post('02', { scoreGiven: 3 })).toEqual([200, 30]);
  expect(await post('03', { gradingProgress: 'Pending' })).toEqual([200, null]);
  expect(await post('04', { scoreGiven: undefined, activityProgress: 'Completed' })).toEqual([
    200,
    null,
  ]);
  lms.switches.attemptLimit = 1;
  expect(await post('05')).toEqual([422, null]);
});

it('takes a deep link only with its own data and deployment, and makes a column only on request', async () => {
  async function reply(changed: object, items: object[] = [{}]) {
    const request = await claimsFrom(lms.urls.picker(tool, lms.teacher));
    const settings = request[claim('deep_linking_settings', 'dl')]!;
    const JWT = await signed({
      ...{ aud: lms.platform.issuer, nonce: randomId(), [claim('version')]: '1.3.0' },
      [claim('message_type')]: 'LtiDeepLinkingResponse',
      [claim('deployment_id')]: tool.deployments[0],
      [claim('data', 'dl')]: settings.data,
      [claim('content_items', 'dl')]: items.map((item) => ({ type: 'ltiResourceLink', ...item })),
      ...changed,
    });
    return (await browser.open(settings.deep_link_return_url!, { JWT })).status;
  }
  for (const name of ['aud', claim('data', 'dl'), claim('deployment_id')])
    expect(await reply({ [name]: 'other' })).toBe(400);
  const items = [{ title: 'Graded', lineItem: { scoreMaximum: 5 } }, { title: 'Ungraded' }];
  expect(await reply({}, items)).toBe(200);
  expect(lms.state.activities.slice(1).map(({ title }) => title)).toEqual(['Graded', 'Ungraded']);
  expect(lms.state.lineItems.slice(1).map(({ label }) => label)).toEqual(['Graded']);
  lms.switches.acceptsMultiple = false;
  expect(await reply({}, items)).toBe(400);
});

it('shows its configuration only to a registration token, which one registration uses up', async () => {
  const query = new URL(lms.registrationUrl(toolUrl)).searchParams;
  const headers = { Authorization: `Bearer ${query.get('registration_token')}` };
  const address = query.get('openid_configuration')!;
  expect((await fetch(address)).status).toBe(401);
  const { registration_endpoint: endpoint } = await (await fetch(address, { headers })).json();
  const register = async () =>
    (await fetch(endpoint, { method: 'POST', headers, body: '{}' })).status;
  expect([await register(), await register()]).toEqual([400, 401]);
});
