import { BILLING_CYCLES } from '@cybershield/core';
import { sql } from 'drizzle-orm';
import { integer, primaryKey, sqliteTable, text, uniqueIndex } from 'drizzle-orm/sqlite-core';
import { accounts } from '../../people/accounts/tables';
import { organisationId } from '../../people/organisations/tables';

/** An order sent to Stripe Checkout. It outlives its buyer, so that a late payment can be returned. */
export const checkouts = sqliteTable(
  'checkouts',
  {
    id: text('id').primaryKey(),
    accountId: text('account_id').references(() => accounts.id, { onDelete: 'set null' }),
    /** The organisation being renewed, or for a first purchase the account. */
    buyerId: text('buyer_id').notNull(),
    /** Null when renewing. */
    organisationName: text('organisation_name'),
    seats: integer('seats').notNull(),
    cycle: text('cycle', { enum: BILLING_CYCLES }).notNull(),
    stripeSessionId: text('stripe_session_id').notNull().unique(),
    url: text('url').notNull(),
    status: text('status', {
      enum: ['open', 'processing', 'paid', 'expired', 'refunded'],
    }).notNull(),
    createdAt: integer('created_at').notNull(),
  },
  (table) => [
    uniqueIndex('one_unsettled_checkout')
      .on(table.buyerId)
      .where(sql`status in ('open', 'processing')`),
  ],
);
export type Checkout = typeof checkouts.$inferSelect;

/** Our copy of an organisation's Stripe subscription. What it grants is in `subscriptions`. */
export const stripeSubscriptions = sqliteTable('stripe_subscriptions', {
  organisationId: organisationId().primaryKey(),
  customerId: text('customer_id').notNull(),
  subscriptionId: text('subscription_id').notNull().unique(),
  state: text('state', { enum: ['renewing', 'cancelling', 'overdue', 'ended'] }).notNull(),
  cycle: text('cycle', { enum: BILLING_CYCLES }).notNull(),
  periodEndsAt: integer('period_ends_at').notNull(),
  /** More than the subscription's seats while a reduction waits for the renewal. */
  paidSeats: integer('paid_seats').notNull(),
  /** Why Stripe has not charged this period's invoice, which makes it overdue. */
  invoiceError: text('invoice_error'),
  /** The organisation's name as Stripe was last given it. */
  customerName: text('customer_name'),
  /** The manual subscription that this one replaced. Whatever is left of it resumes afterwards. */
  manual: text('manual', { mode: 'json' }).$type<{ seats: number; endsAt: number | null }>(),
  /** The organisation's first purchase, from which the money-back guarantee runs. */
  purchasedAt: integer('purchased_at').notNull(),
  refundedAt: integer('refunded_at'),
  /** Goes up with each copy, so that a slow read from Stripe cannot overwrite a later one. */
  revision: integer('revision').notNull(),
  syncedAt: integer('synced_at').notNull(),
});
export type StripeLink = typeof stripeSubscriptions.$inferSelect;

/** The reminders sent, each for the date that it was about. */
export const billingNotices = sqliteTable(
  'billing_notices',
  {
    organisationId: organisationId(),
    kind: text('kind', { enum: ['week', 'day', 'lapsed'] }).notNull(),
    about: integer('about').notNull(),
  },
  (table) => [primaryKey({ columns: [table.organisationId, table.kind, table.about] })],
);
