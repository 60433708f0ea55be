import { and, eq, isNull } from 'drizzle-orm';
import type { Deps } from '../../platform/deps';
import { deliverMail } from '../mail/deliver-mail';
import { type QueuedMail, queuedMailSchema } from '../../platform/mail/queue-mail';
import { defineDeliveryHandler } from '../../platform/outbox/delivery-handlers';
import { withholdInvitation } from './hold';
import { INVITATION_MS, invitationIdIn } from './send';
import { invitations } from './tables';

/** A bulk invitation may wait for days in a backlog, so its 7 days run from when it leaves. */
async function deliverInvitation(deps: Deps, id: string, mail: QueuedMail): Promise<void> {
  const { orm, write } = deps.database;
  if (await withholdInvitation(deps, mail)) return;
  const invitationId = invitationIdIn(deps, mail);
  if (invitationId) {
    await write([
      orm
        .update(invitations)
        .set({ expiresAt: deps.clock() + INVITATION_MS })
        .where(and(eq(invitations.id, invitationId), isNull(invitations.usedAt))),
    ]);
  }
  await deliverMail(deps, id, mail, 'bulk');
}

export const invitationDelivery = defineDeliveryHandler({
  kind: 'mail',
  lanePrefix: 'invitations:',
  payload: queuedMailSchema,
  deliver: deliverInvitation,
});
