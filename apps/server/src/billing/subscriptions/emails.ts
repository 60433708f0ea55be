import { countOf, pounds, ukDate } from '@cybershield/core';
import { and, eq, inArray, sql } from 'drizzle-orm';
import { isAtWork } from '../../people/absences/away';
import { mailAccount } from '../../people/accounts/emails';
import { accounts } from '../../people/accounts/tables';
import { readToday } from '../../people/calendar/today';
import type { Change } from '../../platform/db/writer';
import type { Deps } from '../../platform/deps';
import type { Email } from '../../platform/mail/layout';
import { members } from '../../people/members/tables';

const KEPT = 'Your people, records and certificates are kept, and paying restores everything.';

/**
 * Those who are away are written to only if no other is at work, since somebody must hear of a payment.
 * In the provider's own organisation, these are the quinls.
 */
export async function mailAdmins(
  deps: Deps,
  organisationId: string,
  content: Email,
): Promise<Change[]> {
  const today = await readToday(deps, organisationId);
  const admins = await deps.database.orm
    .select({ account: accounts, isAtWork: sql`${isAtWork(today)}`.mapWith(Boolean) })
    .from(members)
    .innerJoin(accounts, eq(accounts.id, members.accountId))
    .where(
      and(
        eq(members.organisationId, organisationId),
        eq(members.status, 'active'),
        inArray(members.role, ['admin', 'quinl']),
      ),
    );
  const atWork = admins.filter((admin) => admin.isAtWork);
  return (atWork.length > 0 ? atWork : admins).map(({ account }) =>
    mailAccount(deps, account, content),
  );
}

const billingEmail = ({ settings }: Deps, subject: string, ...paragraphs: string[]): Email => ({
  subject,
  heading: subject,
  paragraphs,
  isFromOperator: true,
  action: { label: 'Manage Account', url: `${settings.baseUrl}/dashboard/admin?tab=account` },
});

export const purchaseEmail = (deps: Deps, name: string, seats: number, renewsAt: number) =>
  billingEmail(
    deps,
    'Your subscription is active',
    `Thank you. ${name} now has ${countOf(seats, 'seat')}, and one more for an admin.`,
    `It renews on ${ukDate(renewsAt)}. We will remind you a week before, and again the day before. You can cancel at any time.`,
  );

export const renewalEmail = (deps: Deps, renewsAt: number, seats: number, pence: number) =>
  billingEmail(
    deps,
    `Your subscription renews on ${ukDate(renewsAt)}`,
    `On ${ukDate(renewsAt)} we will charge ${pounds(pence)} to renew ${countOf(seats, 'seat')}.`,
    'There is nothing that you need to do. To change your seats or your card, or to cancel, do so before then.',
  );

const graceUntil = ({ clock }: Deps, endsAt: number) =>
  endsAt > clock()
    ? `Training carries on until ${ukDate(endsAt)}, and stops then unless it has been paid.`
    : 'Training has stopped until it is paid.';

export const notInvoicedEmail = (deps: Deps, endsAt: number) =>
  billingEmail(
    deps,
    'We could not invoice your renewal',
    `Our payment provider could not issue the invoice for your subscription, so it has not been paid. ${graceUntil(deps, endsAt)}`,
    'Please check your billing address and VAT number in the billing portal. We have been told too, and will issue the invoice once it can be.',
  );

/** For the provider. */
export const stuckInvoiceEmail = (
  deps: Deps,
  fault: { name: string; subscriptionId: string; invoiceError: string; endsAt: number },
): Email => ({
  ...billingEmail(
    deps,
    `Stripe could not invoice ${fault.name}`,
    `Their renewal has not been charged. ${fault.invoiceError}`,
    `In Stripe, open the subscription ${fault.subscriptionId}, put that right, then finalise and charge its invoice.`,
    `Their admins have been told. ${graceUntil(deps, fault.endsAt)}`,
  ),
  action: { label: 'Admin Accounts', url: `${deps.settings.baseUrl}/dashboard/quinl?tab=admins` },
});

export const paymentFailedEmail = (deps: Deps, endsAt: number) =>
  billingEmail(
    deps,
    'Your renewal payment failed',
    `We could not take the payment for your subscription. ${graceUntil(deps, endsAt)}`,
    'Please update your card or pay the invoice.',
  );

export const cancelledEmail = (deps: Deps, endsAt: number) =>
  billingEmail(
    deps,
    'Your subscription will not renew',
    `Your subscription has been cancelled. Training carries on until ${ukDate(endsAt)}, and you can change your mind before then.`,
  );

export const lapsedEmail = (deps: Deps) =>
  billingEmail(
    deps,
    'Your subscription has ended',
    `Courses have stopped for your organisation. ${KEPT}`,
  );

export const refundEmail = (pence: number, why: string): Email => ({
  subject: 'Your payment has been refunded',
  heading: 'Your payment has been refunded',
  paragraphs: [
    why,
    `We have returned ${pounds(pence)} to your card. It can take up to 10 working days to show.`,
  ],
});
