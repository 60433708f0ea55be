import { WEEK_MS } from '@cybershield/core';
import { expect, it, onTestFinished } from 'vitest';
import { SCOPE } from '../../../sandbox/lms/vocabulary';
import { startLms } from '../../../test/support/lms';
import { launchBrowser } from '../../../test/support/lms-browser';
import { ONE_MODULE, sharedCampus } from '../../../test/support/lti';

const { server, lms, newConnection, classWith, deliver } = await sharedCampus();
const { issuer, authUrl, tokenUrl, keysUrl: keySetUrl } = lms.platform;

it('registers from one pasted address, which then works no more', async () => {
  const connection = await newConnection({ isMadeByAdmin: true });
  const address = await connection.invite();
  const { page, tool } = await lms.register(address);
  expect(page.text).toContain('activate');
  expect(page.html).toContain('org.imsglobal.lti.close');
  expect(tool).toMatchObject({
    isActive: false,
    loginUrl: `${server.url}/lti/login?connection=${connection.id}`,
    redirectUris: [`${server.url}/lti/launch`],
    pickerUrl: `${server.url}/lti/launch`,
    scopes: expect.arrayContaining([SCOPE.scores, SCOPE.lineItems, SCOPE.roster]),
  });
  const { clientId, deployments } = tool!;
  expect(await connection.view()).toMatchObject({
    platform: { issuer, authUrl, tokenUrl, keySetUrl, clientId, deployments },
    invitationExpiresAt: null,
  });
  expect(await server.auditOf(connection.id)).toContain('lms.registered');

  const again = await lms.register(address);
  expect(await connection.refusalOn(again.page)).toBe('403 INVITATION_INVALID');
  expect(again.tool).toBeUndefined();
});

it('registers once when an address is used twice at the same moment', async () => {
  const address = await (await newConnection()).invite();
  const before = lms.state.tools.length;
  const tries = await Promise.all([lms.register(address), lms.register(address)]);
  expect(tries.map(({ page }) => page.status).sort()).toEqual([200, 403]);
  expect(lms.state.tools).toHaveLength(before + 1);
});

it('refuses an uninvited, replaced or expired registration without calling the LMS', async () => {
  const { id, invite, refusalOn } = await newConnection();
  const attempt = async (address: string) => (await lms.register(address)).page;
  lms.calls.length = 0;
  for (const query of ['', '?invitation=made-up']) {
    const page = await attempt(`${server.url}/lti/register${query}`);
    expect(page.status).toBe(403);
    expect(await server.auditOf(/Reference: (\S+)/.exec(page.text)![1]!)).toEqual(['lms.refused']);
  }
  const guessed = `${server.url}/lti/register?invitation=${id}.`;
  expect(await refusalOn(await attempt(guessed))).toBe('403 INVITATION_INVALID');

  const [replaced, address] = [await invite(), await invite()];
  expect(await refusalOn(await attempt(replaced))).toBe('403 INVITATION_INVALID');
  server.wait(WEEK_MS);
  expect(await refusalOn(await attempt(address))).toBe('403 INVITATION_EXPIRED');
  expect(lms.calls).toEqual([]);
});

it('keeps an address usable after it is opened by mistake, or the LMS fails', async () => {
  const { invite, refusalOn } = await newConnection();
  const address = await invite();
  expect(await refusalOn(await launchBrowser().open(address))).toBe('400 INVITATION_OPENED');
  for (const [calls, fault, outcome] of [
    [/openid-configuration/, 'down', '400 LMS_UNREACHABLE'],
    [/registrations/, 500, '400 LMS_FAILING'],
    [/registrations/, 401, '400 REGISTRATION_FAILED'],
  ] as const) {
    lms.breakCalls(calls, fault, 1);
    expect(await refusalOn((await lms.register(address)).page)).toBe(outcome);
  }
  expect((await lms.register(address)).page.status).toBe(200);
});

it('never calls an LMS at a private address that the operator has not listed', async () => {
  const unlisted = await startLms();
  onTestFinished(unlisted.stop);
  const { invite, refusalOn, change } = await newConnection();
  const { page } = await unlisted.register(await invite());
  expect(await refusalOn(page)).toBe('400 ADDRESS_NOT_ALLOWED');

  const { keysUrl: keySetUrl, ...rest } = unlisted.platform;
  const platform = { ...rest, keySetUrl, clientId: 'id', deployments: ['1'], origins: [] };
  expect((await change({ platform })).outcome).toBe('400 INVALID_REQUEST');
  expect(unlisted.calls).toEqual([]);
});

it('refuses an LMS that claims to be another site', async () => {
  const { invite, refusalOn } = await newConnection();
  lms.platform.issuer = 'https://elsewhere.example';
  onTestFinished(() => void (lms.platform.issuer = issuer));
  const { page, tool } = await lms.register(await invite());
  expect(await refusalOn(page)).toBe('400 REGISTRATION_FAILED');
  expect(tool).toBeUndefined();
});

it("learns the audience of an LMS's token endpoint as it registers", async () => {
  lms.switches.tokenAudience = 'https://auth.example/token';
  const { tool } = await lms.register(await (await newConnection()).invite());
  const { enter, activity, learner } = classWith(Object.assign(tool!, { isActive: true }), {
    content: ONE_MODULE,
  });
  await (await enter()).inModule('introduction').pass();
  await deliver();
  expect(lms.gradeOf(activity, learner)).toBe(100);
});

it('registers by hand from the values to copy, and grades once the audience is right', async () => {
  const { view, change, refusalOn, grades } = await newConnection();
  const addresses = (await view()).tool;
  const tool = lms.addTool({
    ...{ loginUrl: addresses.loginUrl, keysUrl: addresses.keySetUrl },
    targetUrl: addresses.launchUrl,
  });
  const { launch, enter, activity, learner } = classWith(tool, { content: ONE_MODULE });
  expect(await refusalOn(await launch())).toBe('403 CONNECTION_INCOMPLETE');

  const { clientId, deployments } = tool;
  const platform = { issuer, authUrl, tokenUrl, keySetUrl, clientId, deployments, origins: [] };
  await change({ platform });
  const tokenAudience = (lms.switches.tokenAudience = 'https://auth.example/token');
  await (await enter()).inModule('introduction').pass();
  await deliver();
  expect(await grades()).toMatchObject([{ status: 'waiting', problem: { code: 'TOKEN_REFUSED' } }]);

  await change({ platform: { ...platform, tokenAudience } });
  await deliver();
  expect(lms.gradeOf(activity, learner)).toBe(100);
});
