import { createPublicKey } from 'node:crypto';
import { copyFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import type { Client } from '@libsql/client';
import { readMigrationFiles } from 'drizzle-orm/migrator';
import { Webhook } from 'standardwebhooks';
import { describe, expect, it, onTestFinished } from 'vitest';
import { openDatabase } from '../../platform/db/database';
import { readAppliedMigrations } from '../../platform/db/migration-state';
import { resumeImports } from '../../admin/imports/apply';
import { signingKey } from '../../integrations/lti/connections/keys';
import { requireSameSecretKey } from '../../platform/secrets/secret-key';
import { BASICS, testLearner } from '../../../test/support/api';
import { startReceiver } from '../../../test/support/receiver';
import { startServer } from '../../../test/support/server';
import { totpCode } from '../../../test/support/visitor';
import { reading } from '../../platform/files/attach';
import {
  keptReleases,
  tablesOf,
  unfilled,
  unpackFixture,
} from '../../../test/support/releases/fixtures';
import { column, MIGRATIONS, newInstallation } from '../../../test/support/releases/folders';
import { accepted, signInWith } from '../../../test/support/releases/sign-up';
import { deliverDue } from '../../../test/support/deliver';

const migrations = readMigrationFiles({ migrationsFolder: 'apps/server/migrations' });

function unpacked(release: string) {
  const installation = newInstallation();
  return { ...installation, known: unpackFixture(release, installation.database) };
}

/** A fixture as it was kept, and as this release leaves it. */
async function migrated(release: string) {
  const { database } = unpacked(release);
  copyFileSync(database, `${database}.kept`);
  await (await openDatabase({ url: pathToFileURL(database).href }, MIGRATIONS)).close();
  return { before: `${database}.kept`, after: database };
}

/** Each row as SQL literals, which show a change of type too. */
async function rowsOf(client: Client, table: string, columns: string[]) {
  const values = columns.map((name) => `quote(t."${name}")`).join(` || ',' || `);
  const { rows } = await client.execute(`select ${values} from "${table}" t`);
  return rows.map((row) => row[0] as string);
}

describe.each(keptReleases())('a database of release %s', (release) => {
  it('has had no migration that was since edited or removed', async () => {
    const applied = await reading(unpacked(release).database, readAppliedMigrations);
    const ours = migrations.map(({ hash, folderMillis }) => ({ hash, when: folderMillis }));
    expect(applied.length).toBeGreaterThan(0);
    expect(ours.slice(0, applied.length), 'Add a new migration instead').toEqual(applied);
  });

  it('keeps every row and value', async () => {
    const { before, after } = await migrated(release);
    await reading(before, (kept) =>
      reading(after, async (now) => {
        for (const table of await tablesOf(kept)) {
          const { columns } = await kept.execute(`select * from "${table}" limit 0`);
          const found = new Set(await rowsOf(now, table, columns));
          const lost = (await rowsOf(kept, table, columns)).filter((row) => !found.has(row));
          expect(lost, table).toEqual([]);
        }
      }),
    );
    expect(await column(after, 'pragma file.foreign_key_check')).toEqual([]);
  });

  it('still works: sign-ins, keys, records, secrets and the work that was under way', async () => {
    const { path, known } = unpacked(release);
    const receiver = await startReceiver();
    const env = { SECRET_KEY: known.secretKey, PRIVATE_ORIGINS: receiver.origin };
    const server = await startServer({ dataDir: path, env });
    onTestFinished(async () => void (await Promise.all([server.stop(), receiver.stop()])));
    const { deps, url } = server;
    server.wait(known.now + 60_000 - deps.clock());
    await requireSameSecretKey(deps);

    const code = totpCode(known.admin.totpSecret, deps.clock());
    const admin = await signInWith(url, known.admin, code);
    const quinl = await signInWith(url, known.quinl, known.quinl.recoveryCodes[0]!);
    expect(await admin.session()).toMatchObject({ role: 'admin', pending: null });
    expect(await quinl.session()).toMatchObject({ role: 'quinl', pending: null });
    expect((await quinl.session()).mfa.hasSavedCodes).toBe(true);

    const { courses } = await testLearner(url, known.apiKey, known.learner).client.getProgress();
    expect(courses.find(({ courseId }) => courseId === BASICS)).toMatchObject({
      status: 'completed',
    });
    expect(await (await fetch(url + known.certificatePath)).text()).toContain(known.learner.name);
    const launcher = server.visitor({
      Authorization: `Bearer ${known.scorm.credential}`,
      Origin: known.scorm.origin,
    });
    await accepted(launcher.post('/scorm/learner-token', { learnerId: '7', name: 'Reid, Ada' }));

    const inbox = receiver.inbox();
    const webhook = `/organisation/webhooks/${known.webhook.id}`;
    await accepted(admin.call('PATCH', webhook, { url: inbox.url }));
    await accepted(admin.post(`${webhook}/test`));
    await deliverDue(deps);
    const { body, headers } = inbox.received[0]!;
    const sentAt = new Date(Number(headers['webhook-timestamp']) * 1000);
    expect(headers['webhook-signature']).toBe(
      new Webhook(known.webhook.secret).sign(String(headers['webhook-id']), sentAt, body),
    );

    const { pem } = await signingKey(deps, known.connectionId);
    const { keys } = await (await fetch(`${url}/lti/keys?connection=${known.connectionId}`)).json();
    expect(keys).toMatchObject([{ n: createPublicKey(pem).export({ format: 'jwk' }).n }]);

    const [queued] = await server.mailTo(known.quinl.email);
    const reset = { token: queued!.token, password: 'heron pebble saffron' };
    await accepted(server.visitor().post('/auth/reset-password', reset));
    await resumeImports(deps);
    expect((await admin.get('/members?search=late@finch.example')).body.total).toBe(1);
  });
});

it('keeps a newest fixture with a row in every table', async () => {
  const { before, after } = await migrated(keptReleases().at(-1)!);
  const tables = await reading(after, tablesOf);
  expect(tables).toContain('certificates');
  const empty = await reading(before, (client) => unfilled(client, tables));
  expect(empty, 'Fill it in customer-year.ts, and run "npm run fixture"').toEqual([]);
});

// drizzle passes over a migration that is dated before the last one applied, and says nothing.
it('dates each migration after the one before', () => {
  const dates = migrations.map(({ folderMillis }) => folderMillis);
  expect(dates).toEqual([...new Set(dates)].sort((a, b) => a - b));
});
