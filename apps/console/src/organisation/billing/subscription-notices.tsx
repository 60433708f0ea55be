import { pounds } from '@cybershield/core';
import { Alert } from '@cybershield/ui';
import type { Schemas } from '../../kit/api/types';
import { useGet } from '../../kit/api/queries';
import { countOf } from '../../kit/dashboard/count';
import { formatDate } from '../../kit/dashboard/dates';
import { StripeLink } from './stripe-link';

type Subscription = Schemas['Subscription'];

const pauseUnlessPaid = (graceEnds: string | null) =>
  graceEnds
    ? `Courses will pause on ${graceEnds} unless it is paid.`
    : 'Courses are paused until it is paid.';

const NotInvoiced = ({ graceEnds }: { graceEnds: string | null }) => (
  <Alert tone="error" title="We could not invoice your renewal">
    {pauseUnlessPaid(graceEnds)} Please check your billing address and VAT number in the billing
    portal. We have been told too, and will issue the invoice once it can be.
  </Alert>
);

function PaymentFailed({ graceEnds }: { graceEnds: string | null }) {
  const due = useGet('/api/v1/billing/invoices').data?.invoices.find(
    ({ status }) => status === 'open',
  );
  const pay = due?.url && <StripeLink href={due.url}>Pay {pounds(due.duePence)}</StripeLink>;
  return (
    <Alert tone="error" title="Payment failed" actions={pay}>
      We could not take your renewal. {pauseUnlessPaid(graceEnds)} Pay the invoice, or change your
      card in the billing portal.
    </Alert>
  );
}

/** What is about to happen to the subscription on `day`, and what to do about it. */
export function StatusNotice({ status, online, day }: Subscription & { day: string | null }) {
  if (online?.state === 'overdue') {
    const Unpaid = online.invoiceError ? NotInvoiced : PaymentFailed;
    return <Unpaid graceEnds={status === 'lapsed' ? null : day} />;
  }
  if (status === 'renewing-soon') {
    return <Alert>Your subscription renews on {day}, and your card will be charged then.</Alert>;
  }
  if (status === 'active' || status === 'lapsed') return null;
  return (
    <Alert tone="warning">
      Your subscription ends on {day}. Courses will then pause until it is renewed.
      {online?.state === 'cancelling' && ' To keep it, reactivate it in the billing portal.'}
    </Alert>
  );
}

export function Reduction({ online, seats, endsAt }: Subscription) {
  if (online?.state !== 'renewing' || online.paidSeats <= seats || !endsAt) return null;
  return (
    <Alert title={`Going down to ${countOf(seats, 'seat')}`}>
      You pay the new price from {formatDate(endsAt)}. Until then you can go back to{' '}
      {countOf(online.paidSeats, 'seat')} at no charge.
    </Alert>
  );
}
