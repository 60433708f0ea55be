import { eq } from 'drizzle-orm';
import { importChoices } from '../../admin/imports/tables';
import { signInCards } from '../../people/cards/tables';
import { sessions } from '../../people/sessions/tables';
import { ltiKeys } from '../../integrations/lti/tables';
import { newSigningSecret } from '../../integrations/webhooks/deliver';
import { webhooks } from '../../integrations/webhooks/tables';
import { mfaFactors } from '../../people/mfa/tables';
import { auditEvent, OPERATOR } from '../../platform/audit/record';
import { facts } from '../../platform/db/tables';
import type { Deps } from '../../platform/deps';
import { outbox } from '../../platform/outbox/tables';
import { KEY_CHECK, keyCheckOf, requireSameSecretKey } from '../../platform/secrets/secret-key';

/** Switches to the key now set, discarding what only the earlier one can read. */
export async function adoptSecretKey(deps: Deps): Promise<'adopted' | 'unchanged'> {
  const { orm, write } = deps.database;
  const recorded = await orm.select().from(facts).where(eq(facts.name, KEY_CHECK)).get();
  if (!recorded || recorded.value === keyCheckOf(deps.settings.secretKey)) return 'unchanged';
  await write([
    orm.delete(mfaFactors),
    orm.delete(sessions),
    orm.delete(signInCards),
    orm.delete(outbox),
    orm.delete(ltiKeys),
    orm.delete(importChoices).where(eq(importChoices.kind, 'status')),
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
