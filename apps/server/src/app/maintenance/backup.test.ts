import * as fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { DAY_MS } from '@cybershield/core';
import { expect, it } from 'vitest';
import { readSettings } from '../../platform/config/settings';
import { sharedServer } from '../../../test/support/shared-server';
import { reading } from '../../platform/files/attach';
import { backUp } from './backup';
import { testChecksum } from '../../platform/files/checksum';
import { freeBytesIn } from '../../platform/files/disk';
import { column, contentsOf, newInstallation } from '../../../test/support/releases/folders';

const server = await sharedServer();
const { settings } = server.deps;
await (await server.organisation()).learner().getToken();

async function stoppedCopy() {
  const installation = newInstallation();
  await backUp(settings, { to: installation.database });
  return installation;
}

it('writes one private, checked file that holds what is still in the log, and no secret key', async () => {
  const { file, report } = await backUp(settings, {}, Date.parse('2031-02-03T04:05:06Z'));
  expect(file).toBe(join(server.dataDir, 'backups/cybershield-20310203T040506Z.db'));
  expect(report[0]).toMatch(/1 organisation, 1 member, 0 certificates/);
  expect(await column(file, 'select name from members')).toEqual(['Ada Reid']);
  expect(fs.readdirSync(dirname(file))).toEqual([basename(file)]);
  expect([dirname(file), file].map((path) => fs.statSync(path).mode & 0o777)).toEqual([
    0o700, 0o600,
  ]);
  expect(await testChecksum(file)).toBe('right');
  expect(fs.readFileSync(file).includes(settings.secretKey)).toBe(false);
});

it('never overwrites, even when two backups race for one name', async () => {
  const { path } = newInstallation();
  const to = join(path, "it's #1?.db");
  const outcomes = await Promise.allSettled([backUp(settings, { to }), backUp(settings, { to })]);
  expect(outcomes.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
  const before = contentsOf(path);
  await expect(backUp(settings, { to })).rejects.toThrow(/^No backup was made. .* exists already/);
  expect(contentsOf(path)).toEqual(before);
  expect(before).toHaveLength(1);
});

it("keeps the newest of a folder's own backups, and clears only abandoned drafts", async () => {
  const { path } = newInstallation();
  const [own, draft] = ['cybershield-20300101T000000Z.db', '.0123abcd.partial'];
  const others = ['before-migration-20200101T000000Z.db', 'cybershield-mine.db', own + draft];
  const older = ['cybershield-20290101T000000Z.db', `cybershield-20280101T000000Z.db${draft}`];
  for (const name of [own, ...others, ...older]) fs.writeFileSync(join(path, name), '');
  fs.utimesSync(join(path, older[1]!), 0, new Date(Date.now() - 2 * DAY_MS));
  // By a clock that has been put back, the new one seems the oldest.
  const { file } = await backUp(settings, { to: path, keep: 2 }, Date.parse('2021-01-01'));
  expect(fs.readdirSync(path).sort()).toEqual([own, basename(file), ...others].sort());
});

it('leaves nothing behind and removes nothing when the database is damaged', async () => {
  const { path, database, settings } = await stoppedCopy();
  const { file } = await backUp(settings, {}, 0);
  const [page] = await column(
    database,
    "select rootpage from file.sqlite_schema where name = 'members'",
  );
  const bytes = fs.readFileSync(database);
  fs.writeFileSync(database, bytes.fill(0xff, (Number(page) - 1) * 4096, Number(page) * 4096));
  await expect(backUp(settings, { keep: 1 })).rejects.toThrow(/^No backup was made. .*damaged/);
  expect(fs.readdirSync(join(path, 'backups'))).toEqual([basename(file)]);
});

it('refuses a copy that fails its check', async () => {
  const { path, database, settings } = await stoppedCopy();
  await reading(database, (client) =>
    client.executeMultiple(
      'pragma ignore_check_constraints=on; insert into preconditions values(1)',
    ),
  );
  await expect(backUp(settings)).rejects.toThrow(/The copy failed its check/);
  expect(fs.readdirSync(join(path, 'backups'))).toEqual([]);
});

it('says how much room it needs, rather than fill the disk', async () => {
  const { path, database, settings } = await stoppedCopy();
  // The file is sparse, and takes no room itself.
  fs.truncateSync(database, 2 * freeBytesIn(path));
  await expect(backUp(settings)).rejects.toThrow(/too full: this needs [\d,.]+ MB, and .* is free/);
  expect(fs.readdirSync(join(path, 'backups'))).toEqual([]);
});

it('explains what it cannot back up, and creates no database', async () => {
  const { path, env, settings: empty } = newInstallation();
  await expect(backUp(empty)).rejects.toThrow(/There is no CyberShield database at /);
  const remote = readSettings({ ...env, DATABASE_URL: 'libsql://db.invalid' });
  await expect(backUp(remote)).rejects.toThrow(/remote database.*own backups/);
  const toFile = { to: join(path, 'one.db'), keep: 3 };
  await expect(backUp(settings, toFile)).rejects.toThrow(/--keep needs a folder/);
  expect(fs.readdirSync(path)).toEqual([]);
});
