import { existsSync, statSync } from 'node:fs';
import { chmod, copyFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { Client } from '@libsql/client';
import type { Settings } from '../../platform/config/settings';
import { StartupError } from '../../platform/config/startup-error';
import { readMigrationState } from '../../platform/db/migration-state';
import { purposeOf } from '../../platform/db/purpose';
import { acquireFileLock, isDamage } from '../../platform/files/attach';
import { FORGET_CHECKSUM, testChecksum } from '../../platform/files/checksum';
import { requireRoom } from '../../platform/files/disk';
import { describeContents, findDamage, readFact } from '../../platform/files/examine';
import { compareSecretKey } from './same-key';

const damaged = (how: string) =>
  new StartupError(`The file is damaged, cut short or not a backup (${how}). Try another copy.`);

async function requireUsable(client: Client, settings: Settings, migrationsFolder: string) {
  const damage = await findDamage(client);
  if (damage) throw damaged(damage);
  const { origin, pending } = await readMigrationState(client, migrationsFolder);
  if (origin === 'newer') {
    throw new StartupError('The backup is from a newer release. Install that one, then restore.');
  }
  if (origin !== 'ours') throw new StartupError('The file is not a CyberShield database.');
  const purpose = (await readFact(client, 'purpose')) ?? purposeOf(settings);
  if (purpose === purposeOf(settings)) return pending;
  throw new StartupError(
    settings.isLocal
      ? "The backup is of a production database. Give this command the server's settings, with NODE_ENV=production."
      : "The backup is of local mode's sample database, which production never serves.",
  );
}

/** Copies a backup to `draft`, and makes it ready to serve or throws the reason why it is not. */
export async function vetBackup(
  backup: string,
  draft: string,
  { settings, migrationsFolder }: { settings: Settings; migrationsFolder: string },
) {
  if (!statSync(backup, { throwIfNoEntry: false })?.isFile()) {
    throw new StartupError(`There is no file at ${backup}.`);
  }
  requireRoom(dirname(draft), backup);
  await copyFile(backup, draft);
  await chmod(draft, 0o600);
  const checksum = await testChecksum(draft);
  if (checksum === 'wrong') throw damaged('its checksum does not match');
  // A plain copy of a data folder has its latest commits in the log.
  if (checksum === 'none' && existsSync(`${backup}-wal`)) {
    await copyFile(`${backup}-wal`, `${draft}-wal`);
    await chmod(`${draft}-wal`, 0o600);
  }

  let held;
  try {
    held = await acquireFileLock(draft);
    const { client } = held;
    const pending = await requireUsable(client, settings, migrationsFolder);
    const contents = await describeContents(client);
    await client.executeMultiple(FORGET_CHECKSUM);
    // The audit trail must explain its own gap. The columns are those of the first release.
    await client.execute(
      `insert into audit_events (at, type, actor_kind, subject_id, details)
       values (?, 'security.backup-restored', 'operator', '', '{}')`,
      [Date.now()],
    );
    return { contents, pending, checksum, key: await compareSecretKey(client, settings) };
  } catch (error) {
    throw isDamage(error) ? damaged((error as Error).message) : error;
  } finally {
    await held?.release();
  }
}
