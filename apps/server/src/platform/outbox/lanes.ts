import { sql } from 'drizzle-orm';

/** Mail that one person is waiting for, such as a password reset. */
export const ACCOUNT_LANE = 'mail';

const BULK_KINDS = ['invitations', 'leavers', 'notices', 'reminders'] as const;
/** One organisation's mail of a kind that goes to many people at once. */
export type BulkLane = `${(typeof BULK_KINDS)[number]}:${string}`;

/** The receiver of every bulk lane. They take turns at its one connection, and pause together. */
export const BULK_MAIL = 'bulk-mail';

export type MailPriority = 'account' | 'bulk';

/** Exchange Online allows three in all. Neither priority ever uses the other's. */
export const MAIL_CONNECTIONS = { account: 2, bulk: 1 };

export const priorityOf = (lane: string): MailPriority =>
  BULK_KINDS.some((kind) => lane.startsWith(`${kind}:`)) ? 'bulk' : 'account';

/** Any other lane is a receiver of its own. */
export const receiverOf = (lane: string): string =>
  priorityOf(lane) === 'bulk' ? BULK_MAIL : lane;

/** `receiverOf`, for the row of `outbox` at hand. */
export const receiverOfRow = sql.raw(
  `iif(${BULK_KINDS.map((kind) => `outbox.lane like '${kind}:%'`).join(' or ')}, '${BULK_MAIL}', outbox.lane)`,
);

/** How many loops deliver to a receiver, and how many deliveries each has under way. */
export function paceOf(receiver: string) {
  if (receiver === ACCOUNT_LANE) return { workers: MAIL_CONNECTIONS.account, batch: 1 };
  if (receiver === BULK_MAIL) return { workers: MAIL_CONNECTIONS.bulk, batch: 1 };
  return { workers: 1, batch: 4 };
}
