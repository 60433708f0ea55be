import type { Deps } from '../deps';
import { deliverInvitation } from '../../people/invitations/deliver';
import { deliverGrade } from '../../integrations/lti/grades/deliver';
import { deliverMail, type QueuedMail } from '../../people/mail/deliver-mail';
import { deliverReminder } from '../../programme/reminders/send';
import { deliverNotice } from '../../programme/resets/emails';
import { deliverWebhook } from '../../integrations/webhooks/deliver';
import { priorityOf } from './lanes';
import type { OutboxRow } from './tables';

/** It resolves once the receiver has the delivery, and may be called again for the same one. */
type DeliveryHandler = (deps: Deps, id: string, payload: unknown, lane: string) => Promise<void>;

export const DELIVERY_HANDLERS: Record<OutboxRow['kind'], DeliveryHandler> = {
  mail(deps, id, payload, lane) {
    const mail = payload as QueuedMail;
    if (lane.startsWith('notices:')) return deliverNotice(deps, id, mail);
    if (lane.startsWith('invitations:')) return deliverInvitation(deps, id, mail);
    return deliverMail(deps, id, mail, priorityOf(lane));
  },
  grade: deliverGrade,
  webhook: deliverWebhook,
  reminder: deliverReminder,
};
