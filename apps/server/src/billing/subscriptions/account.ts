import { isoTime, timeSchema } from '@cybershield/core';
import { z } from 'zod';
import type { Deps } from '../../platform/deps';
import { requirePortal } from './products';
import { idOf, requirePayments } from './stripe';
import { findBilling, requireLink } from './sync';

const MOST_INVOICES = 100;

export async function openPortal(deps: Deps, organisationId: string) {
  const { customerId: customer } = await requireLink(deps, organisationId);
  const { url } = await requirePayments(deps).stripe.billingPortal.sessions.create({
    customer,
    configuration: await requirePortal(deps),
    return_url: `${deps.settings.baseUrl}/dashboard/admin?tab=account`,
  });
  return { url };
}

export const invoiceSchema = z
  .object({
    id: z.string(),
    number: z.string().nullable(),
    createdAt: timeSchema.nullable(),
    totalPence: z.int(),
    duePence: z.int().meta({ description: 'What is left to pay, after any credit.' }),
    refundedPence: z.int(),
    status: z
      .string()
      .meta({ description: 'paid, refunded (in full), open, void or uncollectible.' }),
    url: z.string().nullable().meta({ description: 'Where to see, download or pay it.' }),
  })
  .meta({ id: 'Invoice' });

/** The pence refunded of each payment. Stripe goes on calling a refunded invoice paid. */
async function fetchRefunds(deps: Deps, customer: string) {
  const refunds = new Map<string, number>();
  const charges = requirePayments(deps).stripe.charges.list({ customer, limit: MOST_INVOICES });
  for await (const { payment_intent: intent, amount_refunded: pence } of charges)
    if (intent && pence > 0) refunds.set(idOf(intent), pence);
  return refunds;
}

/** A customer's latest, or those of one of their subscriptions, newest first. */
export async function fetchInvoices(deps: Deps, customer: string, subscription?: string) {
  const { invoices } = requirePayments(deps).stripe;
  const [{ data }, refunds] = await Promise.all([
    invoices.list({ customer, subscription, limit: MOST_INVOICES, expand: ['data.payments'] }),
    fetchRefunds(deps, customer),
  ]);
  return data.flatMap(({ id, number, status, ...invoice }): z.infer<typeof invoiceSchema>[] => {
    if (!status || status === 'draft') return [];
    let refundedPence = 0;
    for (const { payment } of invoice.payments?.data ?? [])
      refundedPence += refunds.get(idOf(payment.payment_intent ?? '')) ?? 0;
    const isRefunded = refundedPence > 0 && refundedPence >= invoice.amount_paid;
    return [
      {
        ...{ id, number, refundedPence, status: isRefunded ? 'refunded' : status },
        createdAt: isoTime(invoice.created * 1000),
        totalPence: invoice.total,
        duePence: status === 'void' ? 0 : invoice.amount_remaining,
        url: invoice.hosted_invoice_url ?? null,
      },
    ];
  });
}

export async function listInvoices(deps: Deps, organisationId: string) {
  const customer = (await findBilling(deps, organisationId))?.link?.customerId;
  return { invoices: customer ? await fetchInvoices(deps, customer) : [] };
}
