import * as fs from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { readSettings } from '../../platform/config/settings';
import { requireSameSecretKey } from '../../platform/secrets/secret-key';
import { sharedServer } from '../../../test/support/shared-server';
import { reading } from '../../platform/files/attach';
import { backUp } from './backup';
import { restore } from './restore';
import {
  column,
  contentsOf,
  laterRelease,
  MIGRATIONS,
  newInstallation,
} from '../../../test/support/releases/folders';

const server = await sharedServer();
await requireSameSecretKey(server.deps);
const org = await server.organisation();
await org.learner({ name: 'Ada Early' }).getToken();
const { file: backup } = await backUp(server.deps.settings);
await org.learner({ name: 'Bea Later' }).getToken();
const namesIn = (file: string) => column(file, 'select name from members order by name');
const BOTH = ['Ada Early', 'Bea Later'];

/** A data folder as a crash leaves it, with the latest commits in the log alone. */
function crashed(changed?: Record<string, string>) {
  const installation = newInstallation(changed);
  for (const end of ['', '-wal', '-shm']) {
    fs.copyFileSync(join(server.dataDir, `cybershield.db${end}`), installation.database + end);
  }
  return installation;
}

/** The backup after a change to its bytes, or as a plain database after some SQL. */
async function altered(change: string | ((bytes: Buffer) => Buffer | string)) {
  const { database } = newInstallation();
  const bytes = fs.readFileSync(backup);
  fs.writeFileSync(database, typeof change === 'string' ? bytes : change(bytes));
  if (typeof change === 'string') {
    const plain = 'pragma file.user_version=0; pragma file.application_id=0;';
    await reading(database, (client) => client.executeMultiple(plain + change));
  }
  return database;
}

const withoutChecksum = (bytes: Buffer) => bytes.fill(0, 60, 64).fill(0, 68, 72);
const renamed = (bytes: Buffer) =>
  bytes.fill('Eve', bytes.indexOf('Test Ltd'), bytes.indexOf('Test Ltd') + 3);

it('replaces a crashed database, keeps all of it aside, and can be undone', async () => {
  const { path, database, settings } = crashed();
  const { kept, report } = await restore(settings, MIGRATIONS, backup);
  expect(report).toEqual([expect.stringContaining('1 member'), expect.stringContaining(kept[0]!)]);
  expect(fs.readdirSync(path).map((name) => join(path, name))).toEqual([database, ...kept]);
  expect(fs.statSync(database).mode & 0o777).toBe(0o600);
  expect(await namesIn(database)).toEqual(['Ada Early']);
  const events = await column(database, 'select type from audit_events order by id');
  expect(events.at(-1)).toBe('security.backup-restored');

  const undone = await restore(settings, MIGRATIONS, kept[0]!);
  expect(undone.report.join()).toContain('has no checksum');
  expect(await namesIn(database)).toEqual(BOTH);
  expect(await namesIn(undone.kept[0]!)).toEqual(['Ada Early']);
});

it.each([
  ['deleted', (file: string) => fs.rmSync(file)],
  ['cut short', (file: string) => fs.truncateSync(file, 1000)],
  ['overwritten', (file: string) => fs.writeFileSync(file, 'Not a database. '.repeat(500))],
])('never plays the log of a database that was %s into the backup', async (_, spoil) => {
  const { database, settings } = crashed();
  spoil(database);
  const { kept } = await restore(settings, MIGRATIONS, backup);
  expect(['-wal', '-shm'].filter((end) => fs.existsSync(database + end))).toEqual([]);
  expect(await namesIn(database)).toEqual(['Ada Early']);
  expect(fs.statSync(kept[0]!).size).toBeGreaterThan(0);
});

it('takes a plain copy of a data folder, with its log', async () => {
  const { database, settings } = newInstallation();
  await restore(settings, MIGRATIONS, crashed().database);
  expect(await namesIn(database)).toEqual(BOTH);
});

it.each<[string, Parameters<typeof altered>[0], RegExp]>([
  ['with one changed name', renamed, /checksum does not match/],
  ['with a spoilt mark', (bytes) => bytes.fill(0, 68, 72), /checksum does not match/],
  ['cut short', (bytes) => bytes.subarray(0, -4096), /damaged, cut short/],
  ['plain and cut short', (bytes) => withoutChecksum(bytes).subarray(0, -4096), /damaged/],
  ['plain and damaged', (bytes) => withoutChecksum(bytes).fill(7, 8192, 12_288), /damaged/],
  ['empty', () => '', /not a CyberShield database/],
  ['of text', () => 'name,email\n', /not a backup|not a CyberShield/],
  ["of another program's", 'drop table __drizzle_migrations', /not a CyberShield database/],
  ['migrated by another program', 'update __drizzle_migrations set created_at = 1', /not a Cyber/],
  ['of a newer release', "insert into __drizzle_migrations values (null, '', 9e12)", /newer/],
  ['of local mode', "update facts set value = 'sample' where name = 'purpose'", /sample database/],
])('refuses a file %s, and leaves the data alone', async (_, change, message) => {
  const { path, settings } = crashed();
  const before = contentsOf(path);
  const attempt = restore(settings, MIGRATIONS, await altered(change));
  await expect(attempt).rejects.toThrow(/^Nothing was restored\./);
  await expect(attempt).rejects.toThrow(message);
  expect(contentsOf(path)).toEqual(before);
});

it('refuses a missing file, the database itself, a remote database and one that is open', async () => {
  const { database, settings, env } = crashed();
  const remote = readSettings({ ...env, DATABASE_URL: 'libsql://db.invalid' });
  await expect(restore(settings, MIGRATIONS, `${backup}x`)).rejects.toThrow(/There is no file/);
  await expect(restore(settings, MIGRATIONS, database)).rejects.toThrow(/the database itself/);
  await expect(restore(remote, MIGRATIONS, backup)).rejects.toThrow(/remote database/);
  await expect(restore(server.deps.settings, MIGRATIONS, backup)).rejects.toThrow(/Stop it first/);
  await org.learner({ name: 'Bea Later' }).getToken();
});

it('says when SECRET_KEY is another, and when the backup has yet to be migrated', async () => {
  const { settings } = newInstallation({ SECRET_KEY: 'another-key-of-32-characters-or-more' });
  const { report } = await restore(settings, laterRelease('create table later (a)'), backup);
  expect(report.slice(1)).toEqual([
    expect.stringContaining('the next start will migrate it'),
    expect.stringMatching(/^SECRET_KEY is not the key/),
  ]);
});
