import * as fs from 'node:fs';
import type { AddressInfo } from 'node:net';
import { Hono } from 'hono';
import { afterAll, expect, it, onTestFinished } from 'vitest';
import { readSettings } from '../../../platform/config/settings';
import { listen } from '../../../platform/http/listen';
import { requireSameSecretKey } from '../../../platform/secrets/secret-key';
import { smtpListener } from '../../../../test/support/smtp';
import { startShop } from '../../../../test/support/stripe';
import { reading } from '../../../platform/files/attach';
import { backUp } from '../backup';
import {
  contentsOf,
  laterRelease,
  MIGRATIONS,
  newInstallation,
} from '../../../../test/support/releases/folders';
import { diagnose } from './diagnose';
import { printed } from './finding';
import { checkSettings } from './settings';

const [shop, smtp] = await Promise.all([startShop(), smtpListener()]);
await Promise.all([smtp.open(), requireSameSecretKey(shop.deps), shop.organisation()]);
afterAll(() => Promise.all([shop.stop(), smtp.close()]));
const STRIPE = { STRIPE_SECRET_KEY: 'sk_test_stand_in', STRIPE_WEBHOOK_SECRET: 'whsec_stand_in' };

async function serving(answer: Parameters<typeof listen>[0]) {
  const { server, close } = await listen(answer, 0, '127.0.0.1');
  onTestFinished(close);
  const { port } = server.address() as AddressInfo;
  return { url: `http://127.0.0.1:${port}`, host: '127.0.0.1', port, protocol: 'http' } as const;
}

/** A server that drops every connection. */
const broken = () =>
  serving((_, { incoming }) => {
    incoming.socket.destroy();
    return new Response();
  });

/** A healthy installation, and its faults and warnings as "fault Topic: text Fix". */
async function patient() {
  const installation = newInstallation({ BASE_URL: shop.url, SMTP_URL: smtp.url });
  await backUp(shop.deps.settings, { to: installation.database });
  await backUp(installation.settings);
  async function troubles(
    changed: object = {},
    migrations = MIGRATIONS,
    stripeAt?: Parameters<typeof diagnose>[2],
  ) {
    const findings = await diagnose({ ...installation.env, ...changed }, migrations, stripeAt);
    return findings
      .filter((each) => each.level !== 'ok')
      .map(({ level, topic, text, fix }) => `${level} ${topic}: ${text} ${fix}`);
  }
  const change = (sql: string) => reading(installation.database, (client) => client.execute(sql));
  return { ...installation, troubles, change };
}

const like = (...patterns: RegExp[]) => patterns.map((each) => expect.stringMatching(each));

it('passes a healthy installation, sends one test message and prints no secret', async () => {
  const { env } = await patient();
  const report = printed(await diagnose(env, MIGRATIONS));
  expect(report.match(/^ok /gm)).toHaveLength(10);
  expect(report).toMatch(/0 faults, 0 warnings\.$/);
  expect(report).not.toMatch(/p(@|%40)ss|a-secret-key/);
  expect(smtp.received).toMatchObject([{ recipients: ['no-reply@127.0.0.1'] }]);
});

it('changes nothing: it neither migrates a database nor creates one', async () => {
  const { path, database, troubles, change } = await patient();
  await change('pragma file.journal_mode=wal');
  const before = contentsOf(path);
  expect(await troubles({}, laterRelease('create table later (a)'))).toEqual(
    like(/^warning Migrations: 1 of \d+ have yet to be applied/),
  );
  expect(await troubles({ DATA_DIR: `${path}/new` })).toEqual(
    like(/^warning Database: There is no database/, /^warning Backups/),
  );
  expect(await troubles({ NODE_ENV: '', SECRET_KEY: '' })).toEqual(
    like(/local mode/, /^fault Database: .*production database/, /^fault Secret key/),
  );
  expect(contentsOf(path)).toEqual(before);
  expect([`${path}/new`, `${database}-shm`].filter((each) => fs.existsSync(each))).toEqual([]);
});

it('names each bad setting, and those that do not go together', async () => {
  const { env, troubles } = await patient();
  expect(await troubles({ PORT: 'eighty', SECRET_KEY: 'short' })).toEqual(
    like(/^fault Settings: PORT .*whole number/, /^fault Settings: SECRET_KEY .*at least 32/),
  );
  const about = (changed: object) => checkSettings(readSettings({ ...env, ...changed }));
  expect([
    about({ BASE_URL: 'http://training.example' }),
    about({ BASE_URL: 'https://training.example' }),
    about({ TRUSTED_PROXIES: '1', HOST: '' }),
  ]).toMatchObject([
    [{ level: 'fault', text: expect.stringContaining('plain HTTP') }],
    [{ level: 'warning', text: expect.stringContaining('TRUSTED_PROXIES is 0') }],
    [{ level: 'warning', fix: expect.stringContaining('HOST=127.0.0.1') }],
  ]);
});

it('finds another key, a newer release, an open folder, damage and a silent remote database', async () => {
  const { path, database, troubles, change } = await patient();
  expect(await troubles({ SECRET_KEY: 'another-key-of-32-characters-or-more' })).toEqual(
    like(/^fault Secret key: .*adopt-secret-key/),
  );
  await change("insert into __drizzle_migrations values (null, '', 9e12)");
  expect(await troubles()).toEqual(like(/^fault Migrations: .*newer release/));
  fs.truncateSync(database, 8192);
  for (const each of [path, database]) fs.chmodSync(each, 0o755);
  expect(await troubles()).toEqual(like(/^fault Database: .*damaged.*restore/, /chmod 700/));
  expect(await troubles({ DATABASE_URL: (await broken()).url })).toEqual(
    like(/^fault Database: .*does not answer.*DATABASE_AUTH_TOKEN/, /^warning Backups: .*remote/),
  );
});

it('tells a wrong mail password from a wrong scheme', async () => {
  const { troubles } = await patient();
  expect(await troubles({ SMTP_URL: smtp.url.replace('p%40ss', 'guess') })).toEqual(
    like(/^fault Mail: .*user and password/),
  );
  expect(await troubles({ SMTP_URL: smtp.url.replace('smtp:', 'smtps:') })).toEqual(
    like(/^fault Mail: .*Match the scheme/s),
  );
});

it("finds a public address that is down, moved or another's, and a clock that is out", async () => {
  const { troubles, change } = await patient();
  const at = async (init: ResponseInit) =>
    troubles({ BASE_URL: (await serving(() => new Response(null, init))).url });
  const ours = { 'X-Request-Id': '1', 'Content-Security-Policy': "default-src 'none'" };
  expect(await troubles({ BASE_URL: (await broken()).url })).toEqual(
    like(/^fault Public address: .*does not answer/, /^warning Clock: No other clock/),
  );
  expect(await at({ status: 502 })).toEqual(like(/^fault .*502, but not as CyberShield/));
  expect(await at({ status: 302, headers: { Location: '/sso' } })).toEqual(like(/redirects to/));
  expect(await at({ headers: { ...ours, 'X-Frame-Options': 'DENY' } })).toEqual(like(/a frame/));
  const later = new Date(Date.now() + 600_000);
  expect(await at({ headers: { ...ours, Date: later.toUTCString() } })).toEqual(
    like(/^fault Clock: This machine is \d+ s behind http/),
  );
  await change(`update audit_events set at = ${later.getTime()}`);
  expect(await troubles()).toEqual(like(/^fault Clock: The last audit event/));
});

it("checks Stripe's key, prices, webhook and clock", async () => {
  const { troubles } = await patient();
  const endpoint = { url: `${shop.url}/stripe/webhook`, status: 'enabled', enabled_events: ['*'] };
  let date = new Date();
  const app = new Hono()
    .use((c, next) => next().then(() => c.header('Date', date.toUTCString())))
    .get('/v1/webhook_endpoints', (c) => c.json({ object: 'list', data: [endpoint] }))
    .route('/', shop.stripe.app);
  const { host, port, protocol } = await serving(app.fetch);
  const withKeys = (changed?: object) =>
    troubles({ ...STRIPE, ...changed }, MIGRATIONS, { host, port, protocol });

  expect(await withKeys()).toEqual(like(/^warning Stripe: The key is a test key/));
  expect(await withKeys({ STRIPE_SECRET_KEY: 'sk_test_other' })).toEqual(
    like(/^fault Stripe: Stripe refuses STRIPE_SECRET_KEY/),
  );
  endpoint.enabled_events = ['checkout.session.completed'];
  shop.stripe.state.prices.length = 0;
  date = new Date(Date.now() - 600_000);
  expect(await withKeys()).toEqual(
    like(
      /stripe-setup/,
      /^fault Stripe: No webhook/,
      /test key/,
      /^fault Clock: .*ahead of Stripe/,
    ),
  );
});
