import { useSite } from '@cybershield/site';
import { Alert, Meter } from '@cybershield/ui';
import type { ReactNode } from 'react';
import type { Schemas } from '../../kit/api/types';
import { countOf } from '../../kit/dashboard/count';

type Seats = Pick<Schemas['Subscription'], 'seats' | 'seatsUsed'>;

export const FEW_SEATS = 3;

export const seatsLeft = ({ seats, seatsUsed }: Seats) => Math.max(0, seats - seatsUsed);

export function SeatBar({ className, ...count }: Seats & { className?: string }) {
  const { seats, seatsUsed } = count;
  return (
    <Meter
      label="Seats used"
      value={seatsUsed}
      max={seats}
      valueText={`${seatsUsed} of ${seats}`}
      tone={seatsLeft(count) <= FEW_SEATS ? 'error' : undefined}
      className={className}
    />
  );
}

export function SeatUse(count: Seats) {
  const left = seatsLeft(count);
  return (
    <div className="text-sm">
      <p className="mb-2 flex flex-wrap justify-between gap-x-4">
        <span className="font-semibold">
          {count.seatsUsed} of {countOf(count.seats, 'seat')} used
        </span>
        <span className={left <= FEW_SEATS ? 'font-semibold text-bad' : 'text-muted'}>
          {countOf(left, 'seat')} remaining
        </span>
      </p>
      <SeatBar {...count} />
      <p className="mt-2 text-muted">
        One admin is free, as are viewers who do not train. Everyone else who is active or invited
        takes a seat.
      </p>
    </div>
  );
}

/** Finishes a sentence such as "To add seats, ...". */
export function ContactSales() {
  const { salesEmail, contactEmail } = useSite().operator;
  const address = salesEmail || contactEmail;
  if (!address) return 'contact sales';
  return (
    <>
      contact sales at{' '}
      <a href={`mailto:${address}`} className="link">
        {address}
      </a>
    </>
  );
}

/** Why nobody can be added, when that is so. */
export function SeatLimit({
  actions,
  ...count
}: Schemas['Subscription'] & { actions?: ReactNode }) {
  if (seatsLeft(count) > 0) return null;
  if (count.seats === 0) {
    return (
      <Alert tone="warning" title="Premium Feature" actions={actions}>
        Creating users needs a plan with seats. To get one, <ContactSales />.
      </Alert>
    );
  }
  return (
    <Alert tone="warning" title="Access Limit Reached" actions={actions}>
      You've reached your user limit of {countOf(count.seats, 'user')}. Deactivate someone who has
      left, or {count.isBilled ? 'add seats' : <ContactSales />} to upgrade your plan.
    </Alert>
  );
}
