import type { Deps } from '../deps';
import { deliverGrade } from '../lti/grades/deliver';
import { deliverMail, type QueuedMail } from '../mail/deliver-mail';
import { deliverReminder } from '../reminders/send';
import { deliverNotice } from '../resets/letters';
import { deliverWebhook } from '../webhooks/deliver';
import { priorityOf } from './lanes';
import type { OutboxRow } from './tables';

/** It resolves once the receiver has the delivery, and may be called again for the same one. */
type Courier = (deps: Deps, id: string, payload: unknown, lane: string) => Promise<void>;

export const COURIERS: Record<OutboxRow['kind'], Courier> = {
  mail: (deps, id, payload, lane) =>
    lane.startsWith('notices:')
      ? deliverNotice(deps, id, payload as QueuedMail)
      : deliverMail(deps, id, payload as QueuedMail, priorityOf(lane)),
  grade: deliverGrade,
  webhook: deliverWebhook,
  reminder: deliverReminder,
};
