import type { Client } from '@libsql/client';
import type { Settings } from '../../../platform/config/settings';
import { readMigrationState, REFUSALS } from '../../../platform/db/migration-state';
import { purposeOf } from '../../../platform/db/purpose';
import { LAST_RUN } from '../../../platform/clock/clock-check';
import { describeContents, readFact, readLastEventAt } from '../../../platform/files/examine';
import { compareSecretKey, WRONG_KEY_FIX } from '../same-key';
import { fault, ok, warning, type Finding } from './finding';

/** What the database could tell. A topic is missing where an earlier fault hid it. */
export interface Records {
  database: Finding[];
  migrations?: Finding[];
  secretKey?: Finding[];
  deliveries?: Finding[];
  lastEventAt?: number | null;
  jobsLastRan?: string;
}

export const notYetMade = (where: string): Records => ({
  database: [
    warning(
      `There is no database at ${where} yet.`,
      'The first start makes one. If you expected records, check DATA_DIR and DATABASE_URL.',
    ),
  ],
});

async function checkPurpose(client: Client, settings: Settings, where: string): Promise<Finding> {
  const purpose = (await readFact(client, 'purpose')) ?? purposeOf(settings);
  if (purpose === purposeOf(settings)) return ok(`${where}: ${await describeContents(client)}.`);
  return fault(
    `${where} is a ${purpose} database, which this mode refuses.`,
    settings.isLocal ? 'Set NODE_ENV=production.' : 'Point DATA_DIR at an empty folder.',
  );
}

const KEY_FINDINGS = {
  same: ok('It is the key that the database was set up with.'),
  unrecorded: ok('The first start will record its check value.'),
  different: fault('SECRET_KEY is not the key that the database was set up with.', WRONG_KEY_FIX),
};

async function checkDeliveries(client: Client): Promise<Finding[]> {
  const { rows } = await client.execute(
    `select status, count(*) from outbox where status in ('failed', 'queued')
      and last_error is not null and kind in ('mail', 'reminder') group by status`,
  );
  const fix = 'A quinl can see why, and retry them, under System Settings.';
  return rows.map((row) => {
    const what = row[0] === 'failed' ? 'could not be delivered' : 'are waiting after a failure';
    return warning(`E-mails that ${what}: ${Number(row[1])}.`, fix);
  });
}

/** Only reads, whether the database is a file or remote. */
export async function checkRecords(
  client: Client,
  settings: Settings,
  { where, migrationsFolder }: { where: string; migrationsFolder: string },
): Promise<Records> {
  const { origin, applied, pending } = await readMigrationState(client, migrationsFolder);
  if (origin === 'empty') return notYetMade(where);
  if (origin !== 'ours') {
    const refusal = fault(REFUSALS[origin].fault, REFUSALS[origin].fix);
    return { database: [ok(`${where} can be read.`)], migrations: [refusal] };
  }
  const due = warning(
    `${pending.length} of ${applied.length + pending.length} have yet to be applied.`,
    client.protocol === 'file'
      ? 'Restart the server, which backs the database up and applies them.'
      : 'Back the database up on its own server, then restart this one, which applies them.',
  );
  return {
    database: [await checkPurpose(client, settings, where)],
    migrations: [pending.length > 0 ? due : ok(`All ${applied.length} are applied.`)],
    secretKey: [KEY_FINDINGS[await compareSecretKey(client, settings)]],
    deliveries: pending.length > 0 ? [] : await checkDeliveries(client),
    lastEventAt: await readLastEventAt(client),
    jobsLastRan: await readFact(client, LAST_RUN),
  };
}
