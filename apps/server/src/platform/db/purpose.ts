import { eq } from 'drizzle-orm';
import type { Settings } from '../config/settings';
import { StartupError } from '../config/startup-error';
import type { Database } from './database';
import { facts } from './tables';

export const purposeOf = ({ isLocal }: Settings) => (isLocal ? 'sample' : 'production');

/** A database serves the mode that first opened it: sample keys must never open real records. */
export async function requirePurpose({ orm, write }: Database, settings: Settings): Promise<void> {
  const purpose = purposeOf(settings);
  await write([
    orm.insert(facts).values({ name: 'purpose', value: purpose }).onConflictDoNothing(),
  ]);
  const recorded = await orm.select().from(facts).where(eq(facts.name, 'purpose')).get();
  if (recorded?.value === purpose) return;
  throw new StartupError(
    settings.isLocal
      ? 'This is a production database. Set NODE_ENV=production, or point DATA_DIR at another folder.'
      : 'This is a sample database from local mode. Point DATA_DIR at an empty folder for real use.',
  );
}
