import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { needsMfa, ROLES } from '@cybershield/core';
import { expect, it, onTestFinished } from 'vitest';
import { readSettings } from '../platform/config/settings';
import { BASICS, refusal, testLearner } from '../../test/support/api';
import { launchBrowser } from '../../test/support/lms-browser';
import {
  createCustomer,
  productionIn,
  runCli,
  runCliWithNoRoom,
  startProcess,
} from '../../test/support/process';
import { scratchFolder } from '../../test/support/scratch';
import { testVisitor, totpCode } from '../../test/support/visitor';

function newFolder() {
  const folder = scratchFolder();
  onTestFinished(folder.remove);
  return folder.path;
}

async function start(env: Record<string, string>) {
  const server = await startProcess(env);
  onTestFinished(async () => void (await server.stop('SIGKILL')));
  return server;
}

it.each([
  [{ PORT: 'eighty' }, /^PORT: Use a whole number/],
  [{ BASE_URL: 'https://training.example/learn' }, /^BASE_URL: .*no path/],
  [{ DATABASE_URL: 'postgres://db' }, /^DATABASE_URL: /],
  [{ SECRET_KEY: 'short' }, /^SECRET_KEY: Use at least 32/],
  [{ NODE_ENV: 'production', SECRET_KEY: '' }, /^SECRET_KEY: .*\nBASE_URL: .*\nSMTP_URL: /],
  [{ SMTP_URL: 'mail.example.com' }, /^SMTP_URL: Use an address/],
  [{ MAIL_FROM: 'Training' }, /^MAIL_FROM: Use an address/],
])('names the setting and the fix for %j', (env, message) => {
  expect(() => readSettings(env)).toThrow(message);
});

it('says which release it is', async () => {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect(await runCli({}, '--version')).toEqual({ ok: true, output: version });
});

it('runs a customer from the command line while the server is up', async () => {
  const env = productionIn(newFolder());
  const server = await start(env);
  const { org, apiKey } = await createCustomer(env, 1);
  const run = (...args: string[]) => runCli(env, ...args, '--org', org);
  const learner = testLearner(server.url, apiKey, { email: 'ada@staff.example' });
  await learner.inModule('introduction').pass();

  expect(await run('allow-origin', '--origin', 'HTTPS://Intranet.Example/')).toEqual({
    ok: true,
    output: 'https://intranet.example is now allowed.',
  });
  expect((await run('remove-origin', '--origin', 'https://intranet.example')).ok).toBe(true);
  await run('set-subscription', '--seats', '2');
  await testLearner(server.url, apiKey).getToken();
  expect(await run('set-subscription', '--seats', '1')).toEqual({
    ok: false,
    output: '2 seats are in use. Deactivate members first.',
  });

  await run('deactivate-member', '--member', 'Ada@Staff.Example');
  expect(await refusal(learner.client.getProgress())).toBe('403 MEMBER_DEACTIVATED');
  await run('reactivate-member', '--member', learner.person.externalId);
  await run('reset-course', '--member', learner.person.externalId, '--course', BASICS);
  expect((await learner.client.getProgress()).courses[0]).toMatchObject({ cycle: 2 });
  for (const day of ['2031-02-31', '0031-01-31'])
    expect((await run('set-subscription', '--ends', day)).output).toMatch(
      /date that exists|2000 to 2099/,
    );
  await run('set-subscription', '--ends', '2020-01-31');
  expect(await refusal(learner.client.getProgress())).toBe('403 SUBSCRIPTION_LAPSED');
  await run('revoke-key', '--key', (await run('list-keys')).output.split('\t')[0]!);
  expect(await refusal(learner.getToken())).toBe('401 KEY_REVOKED');

  expect((await fetch(`${server.url}/local`)).status).toBe(404);
  expect(await server.stop()).toBe(0);
  const log = server.output().trim().split('\n');
  expect(log.map((line) => JSON.parse(line))).toContainEqual(
    expect.objectContaining({ route: '/api/v1/learner-tokens', status: 401, code: 'KEY_REVOKED' }),
  );
  expect(server.output()).not.toContain(apiKey);
}, 120_000);

it('makes sample data once in local mode, and keeps it out of production', async () => {
  const DATA_DIR = join(newFolder(), 'a folder with spaces #1');
  const readSample = () => JSON.parse(readFileSync(join(DATA_DIR, 'sample.json'), 'utf8'));
  const first = await start({ DATA_DIR });
  const sample = readSample();
  expect(sample).toEqual({
    baseUrl: `http://localhost:${first.port}`,
    intranetUrl: `http://127.0.0.1:${first.port + 1}`,
    apiKey: expect.any(String),
    freeSeats: 69,
    accounts: expect.any(Array),
    cardCode: expect.any(String),
  });
  for (const { role, totpSecret, ...account } of sample.accounts) {
    const browser = testVisitor(first.url);
    await browser.signIn(account);
    if (totpSecret) await browser.post('/mfa/verify', { code: totpCode(totpSecret, Date.now()) });
    const mfa = { isEnrolled: needsMfa(role) };
    expect(await browser.session()).toMatchObject({ role, pending: null, mfa });
  }
  expect(sample.accounts.map(({ role }: { role: string }) => role)).toEqual(ROLES);
  const priya = testLearner(first.url, sample.apiKey, { externalId: 'priya.raman' });
  expect((await priya.client.listCertificates()).total).toBe(4);
  const [startPage] = /\/local\?key=\S+/.exec(first.output())!;
  expect(await (await fetch(first.url + startPage)).text()).toContain(sample.apiKey);
  await testVisitor(first.url).post('/auth/forgot-password', sample.accounts[0]);
  const mailbox = first.url + startPage.replace('?', '/mailbox?');
  const readMailbox = async () => (await fetch(mailbox)).text();
  await expect.poll(readMailbox, { timeout: 20_000 }).toContain('Reset your password');
  for (const path of ['/local', '/local/mailbox', '/local/mailbox/any']) {
    expect((await fetch(`${first.url}${path}?key=guess`)).status).toBe(401);
  }
  expect((await runCli({ DATA_DIR, PORT: String(first.port) }, 'start')).output).toMatch(
    /is in use/,
  );
  await first.stop();

  // On another port, the stand-in LMS is still connected, and gets what Priya did on the intranet.
  const second = await start({ DATA_DIR });
  const inLms = (path: string) => launchBrowser().follow(`${readSample().intranetUrl}/lms${path}`);
  const [, as] = /value="(\d+)"[^>]*>\s*Priya/.exec((await inLms('/course')).html)!;
  expect((await inLms(`/activities/2/launch?as=${as}`)).data).toMatchObject({ view: 'learner' });
  const readGrades = async () => (await inLms(`/grades?as=${as}`)).text;
  await expect.poll(readGrades, { timeout: 30_000 }).toContain('100 Completed');
  await second.stop();
  expect(readSample()).toMatchObject({
    apiKey: sample.apiKey,
    freeSeats: 69,
    accounts: sample.accounts,
    cardCode: sample.cardCode,
  });
  expect(await runCli(productionIn(DATA_DIR), 'start')).toEqual({
    ok: false,
    output: expect.stringContaining('This is a sample database'),
  });
});

it('makes a first quinl, resets their MFA, and notices another secret key', async () => {
  const env = productionIn(newFolder());
  const server = await start(env);
  const email = 'robin@provider.example';
  const create = ['create-quinl', '--email', ' Robin@Provider.example', '--first-name=Robin'];
  const created = await runCli(env, ...create, '--last-name=Ellery');
  expect((await runCli(env, ...create, '--last-name=Other')).output).toMatch(/already has an/);

  const browser = testVisitor(server.url);
  await browser.signIn({ email, password: created.output.split(' ').at(-1)! });
  await browser.post('/account/consent', { termsAccepted: true, privacyAccepted: true });
  const password = 'heron pebble saffron';
  await browser.post('/account/forced-password', { password });
  await browser.signIn({ email, password });
  const { secret } = (await browser.post('/mfa/enrolment')).body;
  await browser.post('/mfa/enrolment/confirm', { code: totpCode(secret, Date.now()) });
  expect(await browser.session()).toMatchObject({ role: 'quinl', pending: null });

  expect((await runCli(env, 'reset-mfa', '--email', email)).ok).toBe(true);
  expect(await browser.session()).toBeNull();
  expect((await browser.signIn({ email, password })).body.session.pending).toBe('enrol-mfa');
  expect((await runCli(env, 'reset-mfa', '--email=no@one.example')).output).toMatch(/^No account/);
  await server.stop();

  const rekeyed = { ...env, SECRET_KEY: 'another-key-of-32-characters-or-more' };
  expect((await runCli(rekeyed, 'start')).output).toMatch(/^SECRET_KEY: This is not the key/);
  const reset = await runCli(rekeyed, 'reset-mfa', '--email', email);
  expect(reset.output).toMatch(/^SECRET_KEY: This is not the key/);
  await runCli(rekeyed, 'adopt-secret-key', '--confirm');
  const again = testVisitor((await start(rekeyed)).url);
  expect((await again.signIn({ email, password })).status).toBe(200);
}, 120_000);

it('refuses to start on production data in local mode, or on a file that is no database', async () => {
  const DATA_DIR = newFolder();
  await runCli(productionIn(DATA_DIR), 'list-organisations');
  expect((await runCli({ DATA_DIR }, 'start')).output).toMatch(/^This is a production database/);
  const damaged = newFolder();
  writeFileSync(join(damaged, 'cybershield.db'), 'Not a database. '.repeat(100));
  expect((await runCli({ DATA_DIR: damaged }, 'start')).output).toMatch(
    /^The database could not be opened.*\nIt is damaged/,
  );
});

it('says that the disk is full, whether that stops a command or the opening of the database', async () => {
  const env = productionIn(newFolder());
  const create = ['create-organisation', '--name=Test Ltd', '--seats=5'];
  const server = await start(env);
  expect(await runCliWithNoRoom(env, ...create)).toEqual({
    ok: false,
    output: expect.stringMatching(/^The command did not finish. The disk may be full[^\n]*$/),
  });
  await server.stop();
  expect(await runCliWithNoRoom(env, ...create)).toEqual({
    ok: false,
    output: expect.stringMatching(/^The database could not be opened.*\nThe disk may be full/),
  });
  expect((await runCli(env, 'list-organisations')).output).not.toContain('Test Ltd');
});
