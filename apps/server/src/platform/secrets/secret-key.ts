import { eq } from 'drizzle-orm';
import { StartupError } from '../config/startup-error';
import { facts } from '../db/tables';
import type { Deps } from '../deps';
import { keyedHash } from './cipher';

/** The fact by which a database knows its key, without holding it. */
export const KEY_CHECK = 'secret-key-check';
export const keyCheckOf = (secretKey: string): string => keyedHash(secretKey, KEY_CHECK, '');

/** A wrong key would lock out everyone with MFA one by one, so it stops the start instead. */
export async function requireSameSecretKey(deps: Deps): Promise<void> {
  const { orm, write } = deps.database;
  const value = keyCheckOf(deps.settings.secretKey);
  await write([orm.insert(facts).values({ name: KEY_CHECK, value }).onConflictDoNothing()]);
  const recorded = await orm.select().from(facts).where(eq(facts.name, KEY_CHECK)).get();
  if (recorded?.value === value) return;
  throw new StartupError(
    'SECRET_KEY: This is not the key that the database was set up with. Put the earlier one back.\n' +
      'If it is lost or has leaked, run "cybershield adopt-secret-key --help".',
  );
}
