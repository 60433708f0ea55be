import { mkdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Catalogue } from '@cybershield/core';
import { createAuth } from '../people/accounts/auth';
import { connectStripe, type StripeAccess } from '../billing/subscriptions/stripe';
import type { Settings } from '../platform/config/settings';
import { StartupError } from '../platform/config/startup-error';
import { openDatabase } from '../platform/db/database';
import { databaseFaultIn } from '../platform/db/faults';
import { requirePurpose } from '../platform/db/purpose';
import type { Deps } from '../platform/deps';
import { openLibrary } from '../learning/progress/library';
import { createTraffic } from '../platform/limits/traffic';
import { smtpMailer, type Mailer } from '../platform/mail/mailer';
import { openLog } from '../platform/monitoring/log';
import { createGuardedFetch, type Guard } from '../platform/outbound/guarded-fetch';
import { isDamage } from '../platform/files/attach';
import { LEARNER_TOKENS } from './learner-tokens';
import { LISTENERS } from './listeners';
import { loadSandbox } from './load-sandbox';

function fixFor(error: unknown): string {
  const fault = databaseFaultIn(error);
  if (isDamage(fault)) return 'It is damaged. Run "cybershield restore" with the latest backup.';
  if (fault?.code === 'SQLITE_FULL' || fault?.code === 'SQLITE_IOERR') {
    return 'The disk may be full or failing. Make room, but never delete the "-wal" file.';
  }
  return 'Check that DATA_DIR is a folder you can write to, and DATABASE_URL if you set it.';
}

async function openStorage(
  { dataDir, databaseUrl, databaseAuthToken }: Settings,
  assetsDir: string,
) {
  try {
    await mkdir(dataDir, { recursive: true, mode: 0o700 });
    const config = { url: databaseUrl, authToken: databaseAuthToken };
    return await openDatabase(config, join(assetsDir, 'migrations'));
  } catch (error) {
    if (error instanceof StartupError) throw error;
    const cause = (error instanceof Error && error.cause ? error.cause : error) as Error;
    throw new StartupError(`The database could not be opened: ${cause.message}\n${fixFor(error)}`);
  }
}

async function openMailer(settings: Settings): Promise<Mailer> {
  if (settings.smtpUrl) return smtpMailer(settings);
  return (await loadSandbox()).openMailbox(settings.dataDir);
}

async function openPayments(
  settings: Settings,
  access: StripeAccess | undefined = settings.stripe,
) {
  if (settings.isLocal) access ??= await (await loadSandbox()).standInStripe(settings);
  return access ? connectStripe(access) : null;
}

interface StandIns {
  stripe?: StripeAccess;
  clock?: () => number;
  catalogue?: Catalogue;
  mailer?: Mailer;
  outbound?: Pick<Guard, 'resolve' | 'timeoutMs'>;
}

/** Opens the database, migrates it and loads the courses. */
export async function openDeps(
  settings: Settings,
  assetsDir: string,
  { clock = Date.now, catalogue, mailer, stripe, outbound }: StandIns = {},
): Promise<Deps> {
  const database = await openStorage(settings, assetsDir);
  try {
    await requirePurpose(database, settings);
    catalogue ??= JSON.parse(
      await readFile(join(assetsDir, 'catalogue.json'), 'utf8'),
    ) as Catalogue;
    const secretKey =
      settings.secretKey ?? (await loadSandbox()).localSecret(settings, 'secret-key');
    const traffic = createTraffic(settings);
    return {
      settings: { ...settings, secretKey },
      database,
      clock,
      log: openLog(settings),
      library: await openLibrary(database, catalogue, clock()),
      listeners: LISTENERS,
      learnerTokens: LEARNER_TOKENS,
      auth: createAuth(database, { ...settings, secretKey }),
      mailer: mailer ?? (await openMailer(settings)),
      fetch: createGuardedFetch({ privateOrigins: settings.privateOrigins, ...outbound }),
      payments: await openPayments(settings, stripe),
      traffic,
      metrics: settings.metricsToken
        ? (await import('../platform/monitoring/metrics')).openMetrics(
            database,
            traffic,
            settings,
            clock,
          )
        : null,
      stopping: new AbortController(),
      assetsDir,
    };
  } catch (error) {
    await database.close();
    throw error;
  }
}
