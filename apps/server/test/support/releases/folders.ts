import { createHash } from 'node:crypto';
import { cpSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { readSettings } from '../../../src/platform/config/settings';
import { productionIn } from '../process';
import { DIST, MEMORY, scratchFolder } from '../scratch';
import { reading } from '../../../src/platform/files/attach';

export const MIGRATIONS = join(DIST, 'migrations');

/** An empty data folder that lasts for one test, with the settings that point at it. */
export function newInstallation(changed: Record<string, string> = {}) {
  const { path, remove } = scratchFolder(MEMORY);
  onTestFinished(remove);
  const env = { ...productionIn(path), ...changed };
  return { path, env, settings: readSettings(env), database: join(path, 'cybershield.db') };
}

/** Each file's name and a hash of its bytes. SQLite's shared memory changes with any reader. */
export const contentsOf = (folder: string): string[] =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => statSync(join(folder, name)).isFile() && !name.endsWith('-shm'))
    .map((name) => {
      const bytes = readFileSync(join(folder, name));
      return `${name} ${createHash('sha1').update(bytes).digest('hex')}`;
    });

export const column = (database: string, query: string) =>
  reading(database, async (client) => (await client.execute(query)).rows.map((row) => row[0]));

/** The migrations of a later release, which has these as well as ours. */
export function laterRelease(...added: string[]): string {
  const { path } = newInstallation();
  cpSync(MIGRATIONS, path, { recursive: true });
  const journalFile = join(path, 'meta/_journal.json');
  const journal = JSON.parse(readFileSync(journalFile, 'utf8'));
  for (const [index, sql] of added.entries()) {
    journal.entries.push({ tag: `later_${index}`, when: journal.entries.at(-1).when + 1 });
    writeFileSync(join(path, `later_${index}.sql`), sql);
  }
  writeFileSync(journalFile, JSON.stringify(journal));
  return path;
}
