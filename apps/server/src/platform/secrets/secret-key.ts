import { eq } from 'drizzle-orm';
import { auditEvent, OPERATOR } from '../audit/record';
import { StartupError } from '../config/startup-error';
import { facts } from '../db/tables';
import type { Deps } from '../deps';
import { ltiKeys } from '../../integrations/lti/tables';
import { mfaFactors } from '../../people/mfa/tables';
import { outbox } from '../outbox/tables';
import { sessions } from '../../people/sessions/tables';
import { newSigningSecret } from '../../integrations/webhooks/deliver';
import { webhooks } from '../../integrations/webhooks/tables';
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

/** Switches to the key now set, discarding what only the earlier one can read. */
export async function adoptSecretKey(deps: Deps): Promise<'adopted' | 'unchanged'> {
  const { orm, write } = deps.database;
  const recorded = await orm.select().from(facts).where(eq(facts.name, KEY_CHECK)).get();
  if (!recorded || recorded.value === keyCheckOf(deps.settings.secretKey)) return 'unchanged';
  await write([
    orm.delete(mfaFactors),
    orm.delete(sessions),
    orm.delete(outbox),
    orm.delete(ltiKeys),
    // Its admin must fetch a new secret before it is of any use.
    orm
      .update(webhooks)
      .set({ isEnabled: false, secret: newSigningSecret(deps).stored, oldSecret: null }),
    orm.delete(facts).where(eq(facts.name, KEY_CHECK)),
    auditEvent(deps, OPERATOR, {
      type: 'security.key-replaced',
      organisationId: null,
      subjectId: '',
    }),
  ]);
  await requireSameSecretKey(deps);
  return 'adopted';
}
