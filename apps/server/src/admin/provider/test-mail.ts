import { randomUUID } from 'node:crypto';
import { aboutAccount } from '../../people/accounts/find';
import { auditEvent } from '../../platform/audit/record';
import type { Deps } from '../../platform/deps';
import type { SessionActor } from '../../people/sessions/actor';
import { layOut } from '../../platform/mail/layout';

const TEST_EMAIL = {
  subject: 'Test email',
  heading: 'Mail is working',
  paragraphs: ['This is the test that you asked for under System Settings.'],
};

/** It skips the outbox, so that the mail server's own answer can be shown at once. */
export async function sendTestMail(deps: Deps, actor: SessionActor, address = actor.account.email) {
  const mail = { to: { name: '', address }, ...layOut(TEST_EMAIL, deps.settings.baseUrl) };
  const error = await deps.mailer.send(randomUUID(), mail, 'account').then(
    () => null,
    ({ message }: Error) => message,
  );
  const event = { type: 'mail.tested', ...aboutAccount(actor), details: { accepted: !error } };
  await deps.database.write([auditEvent(deps, actor, event)]);
  return { to: address, error };
}
