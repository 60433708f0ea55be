import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createClient } from '@libsql/client';
import type { Settings } from '../../../platform/config/settings';
import { isBusy } from '../../../platform/db/faults';
import { isDamage, reading } from '../../../platform/files/attach';
import { findDamage } from '../../../platform/files/examine';
import { causeOf, fault, TIMEOUT_MS, warning } from './finding';
import { checkRecords, notYetMade, type Records } from './records';

const RESTORE = 'Stop the server, and run "cybershield restore" with the latest backup.';
const faulty = (text: string, fix: string): Records => ({ database: [fault(text, fix)] });

export async function checkFile(where: string, settings: Settings, migrationsFolder: string) {
  if (!existsSync(where)) return notYetMade(where);
  return reading(where, async (client) => {
    const damage = await findDamage(client);
    if (damage) return faulty(`${where} is damaged: ${damage}.`, RESTORE);
    const records = await checkRecords(client, settings, { where, migrationsFolder });
    const [orphan] = (await client.execute('pragma file.foreign_key_check')).rows;
    if (orphan) {
      const { table, parent } = orphan as unknown as Record<'table' | 'parent', string>;
      const fix = 'If rows were deleted by hand, put them back from a backup.';
      records.database.push(warning(`Rows of ${table} refer to missing ${parent}.`, fix));
    }
    return records;
  }).catch((error: unknown) => {
    const { message } = causeOf(error);
    if (isDamage(error)) return faulty(`${where} is damaged: ${message}.`, RESTORE);
    return faulty(
      `${where} cannot be read: ${message}.`,
      isBusy(error)
        ? 'Wait for the process that has locked it, or stop it.'
        : "Check its permissions, and run this as the server's user.",
    );
  });
}

export async function checkRemote(settings: Settings, migrationsFolder: string): Promise<Records> {
  let where = 'DATABASE_URL';
  let client;
  try {
    // The rest of the address may hold a token.
    where = new URL(settings.databaseUrl).host;
    client = createClient({ url: settings.databaseUrl, authToken: settings.databaseAuthToken });
    const tooLate = once(AbortSignal.timeout(TIMEOUT_MS), 'abort').then(() => {
      throw new Error('It took too long');
    });
    const records = checkRecords(client, settings, { where, migrationsFolder });
    return await Promise.race([records, tooLate]);
  } catch (error) {
    return faulty(
      `The database at ${where} does not answer: ${causeOf(error).message}.`,
      'Check DATABASE_URL and DATABASE_AUTH_TOKEN, and that its server is running.',
    );
  } finally {
    client?.close();
  }
}
