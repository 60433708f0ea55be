import { pounds } from '@cybershield/core';
import { Alert, Button, ConfirmDialog, toast } from '@cybershield/ui';
import { useState } from 'react';
import { z } from 'zod';
import type { Schemas } from '../../kit/api/types';
import { api } from '../../kit/api/client';
import { messageOf } from '../../kit/api/errors';
import { DateField, daySchema } from '../../kit/forms/date-field';
import { useApiForm } from '../../kit/forms/use-api-form';
import { formatDate } from '../../kit/dashboard/dates';

interface Props {
  customer: Schemas['Customer'];
}

function Refund({
  customer: { id, name },
  purchasedAt,
  onClose,
}: Props & { purchasedAt: string; onClose: () => void }) {
  const [today] = useState(() =>
    new Date().toLocaleDateString('sv', { timeZone: 'Europe/London' }),
  );
  const bought = purchasedAt.slice(0, 10);
  const form = useApiForm({
    schema: z.object({
      askedOn: daySchema.refine(
        (day) => day >= bought && day <= today,
        'Give a day from the purchase to today',
      ),
    }),
    defaultValues: { askedOn: today },
    fieldFor: { REFUND_REFUSED: 'askedOn' },
    async send(body) {
      const { refundedPence } = await api.post(
        '/api/v1/provider/organisations/{organisationId}/refund',
        {
          params: { path: { organisationId: id } },
          body,
        },
      );
      toast.success(`${pounds(refundedPence)} refunded`);
      onClose();
    },
  });
  return (
    <ConfirmDialog
      open
      danger
      onClose={onClose}
      title={`Refund ${name}?`}
      description="Everything paid for this subscription goes back to their card, and it ends at once. Their records and certificates are kept. This cannot be undone."
      confirmLabel="Refund and end"
      onConfirm={() => void form.submit()}
      busy={form.isSubmitting}
      error={form.failure ? messageOf(form.failure) : undefined}
    >
      <DateField
        label="Day they asked"
        hint={`Within 14 days of their first purchase, on ${formatDate(purchasedAt)}.`}
        min={bought}
        max={today}
        form={form}
        name="askedOn"
      />
    </ConfirmDialog>
  );
}

/** What the provider can see and do about a subscription that was bought through Stripe. */
export function OnlinePurchase({ customer }: Props) {
  const [isOpen, setOpen] = useState(false);
  const { online, isBilled } = customer.subscription;
  if (!online?.purchasedAt) return null;
  const { purchasedAt, refundedAt } = online;
  return (
    <div className="flex flex-wrap items-center gap-3 text-sm text-muted">
      {online.invoiceError && (
        <div className="w-full">
          <Alert tone="error" title="Stripe could not invoice the renewal">
            {online.invoiceError} Put that right in Stripe, then finalise and charge the invoice.
          </Alert>
        </div>
      )}
      {isBilled && <p>Billed by Stripe, so only its admin can change it.</p>}
      {refundedAt ? (
        <p>Refunded on {formatDate(refundedAt)}.</p>
      ) : (
        <Button variant="secondary" size="sm" onClick={() => setOpen(true)}>
          14-day refund
        </Button>
      )}
      {isOpen && <Refund {...{ customer, purchasedAt }} onClose={() => setOpen(false)} />}
    </div>
  );
}
