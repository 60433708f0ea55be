import { MINUTE_MS } from '@cybershield/core';
import { sql } from 'drizzle-orm';
import { describe, expect, it, onTestFinished } from 'vitest';
import { claim } from '../../../sandbox/lms/vocabulary';
import { launchBrowser, type Form } from '../../../test/support/lms-browser';
import type { Tampering } from '../../../test/support/lms-tampering';
import { sharedCampus } from '../../../test/support/lti';

const { server, lms, connect } = await sharedCampus();
const college = await connect();
const { refusalOn, tool } = college;
const start = lms.urls.launch(college.activity, college.learner);
const ELSEWHERE = 'https://elsewhere.example';

/** A launch that has come as far as the form with this field, which is still to be posted. */
async function stoppedAt(field: 'login_hint' | 'id_token') {
  const browser = launchBrowser();
  const form = (await browser.follow(start, field)).form!;
  const post = (changed?: Form['fields'], action = form.action) =>
    browser.follow({ action, fields: { ...form.fields, ...changed } });
  return { form, post };
}

describe('a login', () => {
  it.each<[string, Form['fields'], string]>([
    ['an unknown issuer', { iss: ELSEWHERE }, '401 ISSUER_UNKNOWN'],
    ['an unknown client', { client_id: 'other' }, '401 CLIENT_UNKNOWN'],
    ['an unknown deployment', { lti_deployment_id: 'other' }, '403 DEPLOYMENT_UNKNOWN'],
    ['a foreign target', { target_link_uri: `${ELSEWHERE}/lti/launch` }, '400 TARGET_FOREIGN'],
    [
      'a target that only begins as ours',
      { target_link_uri: `${server.url}@elsewhere.example` },
      '400 TARGET_FOREIGN',
    ],
    ['no login hint', { login_hint: '' }, '400 REQUEST_INVALID'],
    ['a hint that the LMS disowns', { login_hint: 'someone else' }, '401 LMS_DECLINED'],
  ])('is refused for %s', async (_, fields, outcome) => {
    expect(await refusalOn(await (await stoppedAt('login_hint')).post(fields))).toBe(outcome);
  });

  it('shows what a stranger wrote as text', async () => {
    const page = await (await stoppedAt('login_hint')).post({ iss: '<img src=x>\0' });
    expect(await refusalOn(page)).toBe('401 ISSUER_UNKNOWN');
    expect(page.text).toContain('<img src=x>');
    expect(page.html).not.toContain('<img');
  });

  it.each(['', '?connection=unknown', '?connection=%00'])(
    'that names no connection ("%s") leaves its reference in the audit log',
    async (query) => {
      const page = await (
        await stoppedAt('login_hint')
      ).post({}, `${server.url}/lti/login${query}`);
      expect(page).toMatchObject({ status: 400, text: expect.stringContaining('not connected') });
      expect(await server.auditOf(/Reference: (\S+)/.exec(page.text)![1]!)).toEqual([
        'lms.refused',
      ]);
    },
  );
});

describe('an id_token', () => {
  const claims = (claims: Tampering['claims']) => ({ claims });
  const both = [tool.clientId, 'other'];

  it.each<[string, Tampering, string]>([
    ['an unknown issuer', claims({ iss: ELSEWHERE }), '401 ISSUER_UNKNOWN'],
    [
      'an unknown deployment',
      claims({ [claim('deployment_id')]: 'other' }),
      '403 DEPLOYMENT_UNKNOWN',
    ],
    [
      'claims nested too deeply',
      claims({ iat: JSON.parse('['.repeat(60) + ']'.repeat(60)) }),
      '400 REQUEST_INVALID',
    ],
    ['no deployment', claims({ [claim('deployment_id')]: undefined }), '403 DEPLOYMENT_UNKNOWN'],
    ["a stranger's signature", { signing: 'stranger' }, '401 SIGNATURE_INVALID'],
    ['an unknown kid', { header: { kid: 'other' } }, '401 SIGNATURE_INVALID'],
    ['alg: none', { signing: 'none' }, '401 SIGNATURE_INVALID'],
    ['HS256', { signing: 'HS256' }, '401 SIGNATURE_INVALID'],
    ['no exp', claims({ exp: undefined }), '401 TIME_INVALID'],
    ['an exp in words', claims({ exp: '9999999999' }), '401 TIME_INVALID'],
    ['a past exp', claims({ exp: lms.now() - 61 }), '401 TIME_INVALID'],
    ['an iat in the future', claims({ iat: lms.now() + 3600 }), '401 TIME_INVALID'],
    ['an unissued nonce', claims({ nonce: 'made-up' }), '401 NONCE_INVALID'],
    ['no nonce', claims({ nonce: undefined }), '401 NONCE_INVALID'],
    ['a wrong audience', claims({ aud: 'other' }), '401 CLIENT_UNKNOWN'],
    ['a wrong azp', claims({ azp: 'other' }), '401 CLIENT_UNKNOWN'],
    ['two audiences and no azp', claims({ aud: both }), '401 CLIENT_UNKNOWN'],
    ['a wrong version', claims({ [claim('version')]: '1.1' }), '400 VERSION_UNSUPPORTED'],
    [
      'a wrong message type',
      claims({ [claim('message_type')]: 'LtiStartProctoring' }),
      '400 MESSAGE_UNSUPPORTED',
    ],
    ['a foreign target', claims({ [claim('target_link_uri')]: ELSEWHERE }), '400 TARGET_FOREIGN'],
    ['no resource link', claims({ [claim('resource_link')]: undefined }), '400 REQUEST_INVALID'],
    ['no subject', claims({ sub: undefined }), '403 ANONYMOUS'],
    [
      'an unknown course',
      claims({ [claim('custom')]: { course: 'knitting' } }),
      '400 CONTENT_UNKNOWN',
    ],
  ])('is refused for %s, and makes no member', async (_, tampering, outcome) => {
    lms.tamper(tampering);
    expect(await refusalOn(await college.launch())).toBe(outcome);
    expect(await college.members()).toEqual([]);
  });

  it('is accepted with a right azp, with no kid, or from a clock that runs a little ahead', async () => {
    for (const tampering of [
      claims({ aud: both, azp: tool.clientId }),
      { header: { kid: undefined } },
    ]) {
      lms.tamper(tampering);
      expect(await refusalOn(await college.launch())).toBe('accepted');
    }
    lms.switches.secondsAhead = 55;
    expect(await refusalOn(await college.launch())).toBe('accepted');
  });

  it.each(['words', 'a.b.c', 'e30.e30.', '\0'])('is refused when it is only %j', async (token) => {
    const page = await (await stoppedAt('id_token')).post({ id_token: token });
    expect(await refusalOn(page)).toBe('401 SIGNATURE_INVALID');
  });

  it('is accepted or refused, and never breaks the server, whatever is in a claim', async () => {
    const parts = ['roles', 'context', 'custom', 'resource_link'].map((name) => claim(name));
    const services = [claim('endpoint', 'ags'), claim('namesroleservice', 'nrps')];
    const odd = '\0\ud800<'.repeat(400);
    const within = {
      id: '1',
      title: odd,
      course: odd,
      scope: [],
      context_memberships_url: `${lms.url}/\0\ud800`,
    };
    for (const name of ['sub', 'name', 'given_name', 'email', ...parts, ...services]) {
      for (const value of [null, 1.5, odd, [odd], within]) {
        lms.tamper(claims({ name: undefined, [name]: value }));
        expect((await college.launch()).status, `${name}: ${typeof value}`).toBeLessThan(404);
      }
    }
  });
});

describe('a state', () => {
  it('works once, even when it is posted twice at the same moment', async () => {
    const { post } = await stoppedAt('id_token');
    const pages = await Promise.all([post(), post()]);
    expect((await Promise.all(pages.map(refusalOn))).sort()).toEqual([
      '401 STATE_USED',
      'accepted',
    ]);
    expect(await refusalOn(await post())).toBe('401 STATE_USED');
  });

  it('is refused if it was never issued, or is missing', async () => {
    const { form, post } = await stoppedAt('id_token');
    for (const state of ['made-up', `${form.fields.state}x`])
      expect(await refusalOn(await post({ state }))).toBe('401 STATE_UNKNOWN');
    expect(await refusalOn(await post({ state: '' }))).toBe('400 REQUEST_INVALID');
  });

  it("does not take an earlier launch's token, whose nonce is spent", async () => {
    const first = await stoppedAt('id_token');
    await first.post();
    const page = await (
      await stoppedAt('id_token')
    ).post({ id_token: first.form.fields.id_token! });
    expect(await refusalOn(page)).toBe('401 NONCE_INVALID');
  });

  it('is refused in another browser, and still works in its own', async () => {
    const { form, post } = await stoppedAt('id_token');
    expect(await refusalOn(await launchBrowser().submit(form))).toBe('401 OTHER_BROWSER');
    expect(await refusalOn(await post())).toBe('accepted');
  });

  it('lasts ten minutes', async () => {
    const { post } = await stoppedAt('id_token');
    server.wait(10 * MINUTE_MS);
    expect(await refusalOn(await post())).toBe('401 STATE_EXPIRED');
  });
});

it('shows a page with a reference when the fault is our own', async () => {
  const rename = (from: string, to: string) =>
    server.deps.database.orm.run(sql.raw(`alter table ${from} rename to ${to}`));
  await rename('lti_logins', 'mislaid');
  onTestFinished(async () => void (await rename('mislaid', 'lti_logins')));
  const { log } = server.deps;
  log.level = 'silent';
  onTestFinished(() => void (log.level = 'error'));
  expect(await refusalOn(await college.launch())).toBe('503 SERVICE_FAILED');
});

it("does not let requests that are nobody's fill the audit log", async () => {
  const visit = () => launchBrowser().open(`${server.url}/lti/login`);
  const pages = await Promise.all(Array.from({ length: 30 }, visit));
  const references = pages.map(({ text }) => /Reference: (\S+)/.exec(text)![1]!);
  const entries = await Promise.all(references.map(server.auditOf));
  // Ten a minute, and they may straddle two.
  expect(entries.flat().length).toBeLessThanOrEqual(20);
});
