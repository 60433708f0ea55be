import { HOUR_MS } from '@cybershield/core';
import { expect, it } from 'vitest';
import { BASICS } from '../../../test/support/api';
import { launchBrowser } from '../../../test/support/lms-browser';
import { sharedCampus } from '../../../test/support/lti';

const { server, lms, connect, holding, deliver } = await sharedCampus();
const fetches = () => lms.calls.filter((call) => call.startsWith('GET /lms/keys')).length;

async function keysAt(url: string): Promise<{ kid: string; n: string }[]> {
  return (await (await fetch(url)).json()).keys;
}

it("fetches an LMS's keys once, and again when it signs with a new one, with or without alg", async () => {
  const { launch, refusalOn } = await connect();
  await Promise.all([launch(), launch()]);
  await launch();
  expect(fetches()).toBe(1);

  await lms.keys.rotate();
  lms.switches.keysNameAlg = false;
  expect(await refusalOn(await launch())).toBe('accepted');
  expect(fetches()).toBe(2);
});

it('launches on cached keys while the key set is down, and explains when it has none', async () => {
  const { launch, refusalOn } = await connect();
  lms.breakCalls(/keys/, 'down', 1);
  expect(await refusalOn(await launch())).toBe('400 LMS_UNREACHABLE');
  await launch();

  lms.breakCalls(/keys/, 500);
  lms.tamper({ header: { kid: 'unknown' } });
  expect((await launch()).data).toBeUndefined();
  expect(await refusalOn(await launch())).toBe('accepted');
});

it('publishes only the public half of a key that belongs to one connection', async () => {
  const [ours, theirs] = [await connect(), await connect({ isMadeByAdmin: true })];
  const keys = await keysAt(ours.addresses.keySetUrl);
  const text = expect.any(String);
  expect(keys).toEqual([{ kty: 'RSA', alg: 'RS256', use: 'sig', kid: text, n: text, e: text }]);
  const [another] = await keysAt(theirs.addresses.keySetUrl);
  expect(another!.n).not.toBe(keys[0]!.n);
});

it('rotates without a failure at an LMS that refreshes its cache only once a day', async () => {
  const { enter, add, call, tool, addresses, learner } = await connect();
  const [old] = await keysAt(addresses.keySetUrl);
  async function passAndGrade(moduleId: string) {
    lms.revokeAccessTokens();
    const activity = add({ course: BASICS, module: moduleId });
    await (await enter(learner, activity)).inModule(moduleId).pass();
    await deliver();
    return lms.gradeOf(activity, learner);
  }
  lms.switches.refetchesKeys = false;
  await lms.keys.fetchKeysOf(tool);
  await call('POST', '/keys');
  expect(await passAndGrade('introduction')).toBe(100);

  server.wait(23 * HOUR_MS);
  await lms.keys.fetchKeysOf(tool);
  server.wait(3 * HOUR_MS);
  expect(await passAndGrade('phishing')).toBe(100);
  const keys = await keysAt(addresses.keySetUrl);
  expect(keys).toHaveLength(1);
  expect(keys).not.toContainEqual(old);
});

it('withdraws a key at once on request, in the middle of a launch and of a choice', async () => {
  const { call, tool, teacher, addresses, activity, learner, refusalOn } = await connect();
  const [old] = await keysAt(addresses.keySetUrl);
  await lms.keys.fetchKeysOf(tool);
  const browser = launchBrowser();
  const halfway = await browser.follow(lms.urls.launch(activity, learner), 'id_token');
  const picker = holding(await browser.follow(lms.urls.picker(tool, teacher)));

  await call('POST', '/keys', { atOnce: true });
  expect(await keysAt(addresses.keySetUrl)).not.toContainEqual(old);
  expect(await refusalOn(await browser.submit(halfway.form!))).toBe('accepted');
  const { body } = await picker.api.post('/lti/links', { items: [{ courseId: BASICS }] });
  expect((await browser.open(body.returnUrl, { JWT: body.jwt })).text).toContain('added: 1');
});
