import { DAY_MS, HOUR_MS, WEEK_MS } from '@cybershield/core';
import { and, between, eq, lte, ne, notExists, or } from 'drizzle-orm';
import { isConflict, precondition } from '../../platform/db/preconditions';
import type { Deps } from '../../platform/deps';
import type { Email } from '../../platform/mail/layout';
import { subscriptions } from '../../people/organisations/tables';
import { findRenamed, syncCustomerName } from './customer-name';
import { isUnsettled, syncCheckout } from './fulfil';
import { lapsedEmail, mailAdmins, renewalEmail } from './emails';
import { requirePayments } from './stripe';
import { findBilling, syncSubscription } from './sync';
import { billingNotices, checkouts, stripeSubscriptions as links } from './tables';

/** One customer's trouble must not hold up the rest. */
async function forEach<Row>(
  { log }: Deps,
  rows: Row[],
  work: (row: Row) => Promise<void>,
  stopping?: AbortSignal,
) {
  for (const row of rows) {
    if (stopping?.aborted) return;
    await work(row).catch(
      (err: unknown) => isConflict(err) || log.warn({ err }, 'billing check failed'),
    );
  }
}

/** Repairs whatever an event that never came would have told us. */
export async function reconcile(deps: Deps, stopping?: AbortSignal): Promise<void> {
  if (!deps.payments) return;
  const { orm } = deps.database;
  const now = deps.clock();
  const unsettled = await orm.select().from(checkouts).where(isUnsettled);
  await forEach(deps, unsettled, ({ id }) => syncCheckout(deps, id), stopping);
  const isDue = or(
    lte(links.syncedAt, now - 6 * HOUR_MS),
    lte(links.periodEndsAt, now),
    eq(links.state, 'overdue'),
  );
  const due = await orm
    .select()
    .from(links)
    .where(and(ne(links.state, 'ended'), isDue));
  await forEach(
    deps,
    due,
    ({ organisationId }) => syncSubscription(deps, organisationId),
    stopping,
  );
  const renamed = await findRenamed(deps, ne(links.state, 'ended'));
  await forEach(deps, renamed, ({ id }) => syncCustomerName(deps, id), stopping);
}

/** `write` is called after a fresh look at Stripe, and gives null if there is no longer anything to say. */
async function notifyOnce(
  deps: Deps,
  notice: typeof billingNotices.$inferSelect,
  write: () => Promise<Email | null>,
) {
  const { database } = deps;
  const { organisationId, kind, about } = notice;
  const sent = database.orm
    .select()
    .from(billingNotices)
    .where(
      and(
        eq(billingNotices.organisationId, organisationId),
        eq(billingNotices.kind, kind),
        eq(billingNotices.about, about),
      ),
    );
  if (await sent.get()) return;
  await syncSubscription(deps, organisationId);
  const content = await write();
  if (!content) return;
  await database.write([
    precondition(database, notExists(sent)),
    database.orm.insert(billingNotices).values(notice),
    ...(await mailAdmins(deps, organisationId, content)),
  ]);
}

async function renewalNews(deps: Deps, organisationId: string, renewsAt: number) {
  const { link, granted } = (await findBilling(deps, organisationId)) ?? {};
  if (!granted || link?.state !== 'renewing' || link.periodEndsAt !== renewsAt) return null;
  const { invoices } = requirePayments(deps).stripe;
  const next = await invoices.createPreview({ subscription: link.subscriptionId });
  return renewalEmail(deps, renewsAt, granted.seats, next.amount_due);
}

/** Reminds admins a week and a day before a renewal, and tells them of a lapse. After downtime, only the latest goes. */
export async function sendBillingNotices(deps: Deps, stopping?: AbortSignal): Promise<void> {
  const { orm } = deps.database;
  const now = deps.clock();
  const isSoon = and(eq(links.state, 'renewing'), between(links.periodEndsAt, now, now + WEEK_MS));
  const remind = ({ organisationId, periodEndsAt: about }: typeof links.$inferSelect) =>
    notifyOnce(deps, { organisationId, about, kind: about - now <= DAY_MS ? 'day' : 'week' }, () =>
      renewalNews(deps, organisationId, about),
    );
  await forEach(deps, await orm.select().from(links).where(isSoon), remind, stopping);

  const lapsed = await orm
    .select()
    .from(subscriptions)
    .where(between(subscriptions.endsAt, now - WEEK_MS, now));
  const tellOfLapse = ({ organisationId, endsAt }: (typeof lapsed)[number]) =>
    notifyOnce(deps, { organisationId, about: endsAt ?? 0, kind: 'lapsed' }, async () =>
      (await findBilling(deps, organisationId))?.granted.endsAt === endsAt
        ? lapsedEmail(deps)
        : null,
    );
  await forEach(deps, lapsed, tellOfLapse, stopping);
}
