import { pounds, quoteFor } from '@cybershield/core';
import { useSite } from '@cybershield/site';
import { Alert, Button, DialogActions, toast } from '@cybershield/ui';
import { useEffect, useRef } from 'react';
import type { Schemas } from '../../kit/api/types';
import { api } from '../../kit/api/client';
import { codeOf, messageOf } from '../../kit/api/errors';
import { useAction } from '../../kit/api/queries';
import { countOf } from '../../kit/dashboard/count';
import { formatDate } from '../../kit/dashboard/dates';
import { StripeLink } from './stripe-link';

interface Props {
  offer: Schemas['SeatOffer'];
  subscription: Schemas['Subscription'];
  /** Replaces the offer with a new one. */
  price: (seats: number) => Promise<void>;
  onBack: () => void;
  onClose: () => void;
}

function Cost({ seats, dueNowPence, creditPence, renewalPence, periodEndsAt }: Props['offer']) {
  const { addsVat } = useSite().billing;
  const renewal = periodEndsAt ? `Renewal on ${formatDate(periodEndsAt)}` : 'Renewal';
  const lines = [
    ['Due today', pounds(dueNowPence)],
    ...(creditPence > 0 ? [['Credit towards your next invoice', pounds(creditPence)]] : []),
    ...(renewalPence === null ? [] : [[renewal, pounds(renewalPence)]]),
  ];
  return (
    <div className="rounded-xl border bg-wash p-4">
      <p className="text-xl font-semibold tracking-tight">{countOf(seats, 'seat')}</p>
      <dl className="mt-3 space-y-2 text-[0.9375rem]/6">
        {lines.map(([what, amount]) => (
          <div key={what} className="flex justify-between gap-4">
            <dt className="text-muted">{what}</dt>
            <dd className="font-semibold whitespace-nowrap tabular-nums">{amount}</dd>
          </div>
        ))}
      </dl>
      <p className="mt-3 text-sm text-muted empty:hidden">
        {dueNowPence > 0 &&
          'Today’s charge is for the rest of this period, and goes on your card. '}
        {addsVat && 'Amounts include any VAT.'}
      </p>
    </div>
  );
}

export function SeatOffer({ offer, subscription, price, onBack, onClose }: Props) {
  const { seats, dueNowPence } = offer;
  const reprice = useAction(price);
  const accept = useAction(async () => {
    const body = { offer: offer.offer };
    const { paymentUrl } = await api
      .put('/api/v1/billing/seats', { body })
      .catch(async (error: unknown) => {
        if (codeOf(error) === 'OFFER_EXPIRED') await price(seats);
        throw error;
      });
    if (paymentUrl) return paymentUrl;
    toast.success(`You now have ${countOf(seats, 'seat')}`);
    onClose();
    return null;
  });
  const error = accept.error ?? reprice.error;
  // The button that led here has gone, and the focus must not land on one that charges.
  const summary = useRef<HTMLDivElement>(null);
  useEffect(() => summary.current?.focus(), [offer, accept.data]);

  const { cheaper } = quoteFor(seats, subscription.online?.cycle ?? 'yearly');
  const takeCheaper = cheaper && (
    <Button
      variant="secondary"
      size="sm"
      busy={reprice.isPending}
      onClick={() => reprice.mutate(cheaper.seats)}
    >
      Switch to {countOf(cheaper.seats, 'seat')}
    </Button>
  );
  return (
    <>
      <div ref={summary} tabIndex={-1} className="space-y-4 outline-none">
        {error && <Alert tone="error">{messageOf(error)}</Alert>}
        <Cost {...offer} />
        {accept.data ? (
          <Alert
            tone="warning"
            title="Your card needs attention"
            actions={<StripeLink href={accept.data}>Finish paying</StripeLink>}
          >
            It was declined, or your bank wants you to confirm. The seats are added once you have
            paid.
          </Alert>
        ) : (
          <>
            {seats < subscription.seats && (
              <p className="text-sm text-muted">
                The lower limit applies to new people from now. This period is not refunded.
              </p>
            )}
            {cheaper && (
              <Alert
                tone="success"
                title={`${countOf(cheaper.seats, 'seat')} cost less`}
                actions={takeCheaper}
              >
                They have a lower rate, which applies to every seat.
              </Alert>
            )}
          </>
        )}
      </div>
      <DialogActions>
        {accept.data ? (
          <Button variant="secondary" onClick={onClose}>
            Done
          </Button>
        ) : (
          <>
            <Button variant="secondary" onClick={onBack}>
              Back
            </Button>
            <Button
              busy={accept.isPending}
              disabled={reprice.isPending}
              onClick={() => accept.mutate()}
            >
              {dueNowPence > 0 ? `Pay ${pounds(dueNowPence)}` : 'Confirm change'}
            </Button>
          </>
        )}
      </DialogActions>
    </>
  );
}
