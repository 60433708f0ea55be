import { chownSync, existsSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, it, vi } from 'vitest';
import { openDeps } from '../../app/open-deps';
import { DIST } from '../../../test/support/scratch';
import { backUp } from '../../app/maintenance/backup';
import { restore } from '../../app/maintenance/restore';
import * as folders from '../../../test/support/releases/folders';
import { openDatabase } from './database';
import { bringUpToDate } from './migrate';
import { createQueuedClient } from './queued-client';

const { column, laterRelease, MIGRATIONS, newInstallation } = folders;
const table = (name: string) => `create table later_${name} (a)`;
const ADDED = "select name from file.sqlite_schema where name like 'later%'";

afterEach(() => vi.restoreAllMocks());

/** A database of this release. */
async function installed() {
  const installation = newInstallation();
  const said = vi.spyOn(console, 'error').mockImplementation(() => undefined);
  const open = async (migrations: string) =>
    await (await openDatabase({ url: installation.settings.databaseUrl }, migrations)).close();
  await Promise.all([open(MIGRATIONS), open(MIGRATIONS)]);
  const folder = join(installation.path, 'backups');
  const backups = () =>
    (existsSync(folder) ? readdirSync(folder) : []).map((name) => join(folder, name));
  return { ...installation, said, open, folder, backups };
}

it('backs up once before a migration, however many start together, and never otherwise', async () => {
  const { database, open, backups, said } = await installed();
  await open(MIGRATIONS);
  expect(backups()).toEqual([]);

  const later = laterRelease(table('one'));
  await Promise.all([open(later), open(later), open(later)]);
  await open(later);
  expect(backups()).toHaveLength(1);
  expect(said.mock.calls).toEqual([[expect.stringContaining(backups()[0]!)]]);
  expect(await column(database, ADDED)).toEqual(['later_one']);

  const earlier = newInstallation();
  await restore(earlier.settings, MIGRATIONS, backups()[0]!);
  expect(await column(earlier.database, ADDED)).toEqual([]);
});

it('applies a migration once where no file can be locked, as on a libSQL server', async () => {
  const { database, settings } = await installed();
  const later = laterRelease("insert into facts values (random(), 'migrated')");
  await Promise.all(
    [1, 2, 3].map(async () => {
      const client = createQueuedClient({ url: settings.databaseUrl }, 10_000);
      await bringUpToDate({ ...client, protocol: 'http' }, later).finally(() => client.end());
    }),
  );
  expect(await column(database, 'select value from facts')).toEqual(['migrated']);
});

it('keeps the backups of the last three upgrades', async () => {
  const { open, backups } = await installed();
  const tables = ['a', 'b', 'c', 'd'].map(table);
  for (const count of [1, 2, 3, 4]) await open(laterRelease(...tables.slice(0, count)));
  const added = await Promise.all(backups().map((file) => column(file, ADDED)));
  expect(added.map(({ length }) => length)).toEqual([1, 2, 3]);
});

it('undoes a failed upgrade whole, and piles up no backups', async () => {
  const { database, open, backups } = await installed();
  const broken = laterRelease(table('one'), 'drop table missing');
  await expect(open(broken)).rejects.toThrow(/^The migration failed and was undone.*missing/);
  expect([await column(database, ADDED), backups()]).toEqual([[], []]);
  await open(MIGRATIONS);
});

it('does not migrate what it could not back up', async () => {
  const { database, open, folder } = await installed();
  writeFileSync(folder, 'A file is in the way.');
  await expect(open(laterRelease(table('one')))).rejects.toThrow(/could not be backed up first/);
  expect(await column(database, ADDED)).toEqual([]);
});

it('refuses the database of a newer release, and says how to go on', async () => {
  const { database, settings, open } = await installed();
  await open(laterRelease(table('one')));
  await expect(openDeps(settings, DIST)).rejects.toThrow(
    /^The database has been migrated by a newer release.*\nInstall that release again/,
  );
  expect(await column(database, 'select name from facts')).toEqual([]);
});

it("refuses another program's database, and adds nothing to it", async () => {
  const { database, settings } = newInstallation();
  writeFileSync(database, '');
  await column(database, 'create table file.notes (a)');
  await expect(openDeps(settings, DIST)).rejects.toThrow(/^The database belongs to another/);
  expect(await column(database, 'select name from file.sqlite_schema')).toEqual(['notes']);
});

it.runIf(process.getuid?.() === 0)("leaves root's files to the database's owner", async () => {
  const { path, database, settings, open } = await installed();
  chownSync(database, 1234, 1234);
  await open(laterRelease(table('one')));
  await backUp(settings);
  await restore(settings, laterRelease(table('one')), (await backUp(settings, {}, 0)).file);
  const names = readdirSync(path, { recursive: true, encoding: 'utf8' });
  expect(names).toContain('cybershield.db.migration-lock');
  expect(names.filter((name) => statSync(join(path, name)).uid !== 1234)).toEqual([]);
});
