import { MAX_SEATS } from '@cybershield/core';
import { readSeats } from '@cybershield/site/pricing';
import { Button, Dialog, DialogActions, TextField } from '@cybershield/ui';
import { useState } from 'react';
import { z } from 'zod';
import type { Schemas } from '../../kit/api/types';
import { api } from '../../kit/api/client';
import { countOf, formatNumber } from '../../kit/dashboard/count';
import { Form, Submit } from '../../kit/forms/form';
import { useApiForm } from '../../kit/forms/use-api-form';
import { SeatOffer } from './seat-offer';

const SEATS_FIX = `Enter a whole number from 1 to ${formatNumber(MAX_SEATS)}.`;

const schemaFrom = (current: number) =>
  z.object({
    seats: z
      .string()
      .transform(readSeats)
      .pipe(z.int(SEATS_FIX).min(1, SEATS_FIX).max(MAX_SEATS, SEATS_FIX))
      .refine((seats) => seats !== current, 'That is the number you have now.'),
  });

interface Props {
  subscription: Schemas['Subscription'];
  onClose: () => void;
}

/** Asks for a number, then shows its cost. Nothing changes until that is accepted. */
export function ChangeSeats({ subscription, onClose }: Props) {
  const { seats, seatsUsed } = subscription;
  const [offer, setOffer] = useState<Schemas['SeatOffer'] | null>(null);
  const price = async (seats: number) =>
    setOffer(await api.post('/api/v1/billing/seat-offers', { body: { seats } }));
  const form = useApiForm({
    schema: schemaFrom(seats),
    defaultValues: { seats: String(seats) },
    fieldFor: { SEATS_IN_USE: 'seats' },
    send: ({ seats }) => price(seats),
  });
  return (
    <Dialog
      open
      onClose={onClose}
      title="Change seats"
      description={`You have ${countOf(seats, 'seat')}, with ${formatNumber(seatsUsed)} in use.`}
    >
      {offer ? (
        <SeatOffer {...{ offer, subscription, price, onClose }} onBack={() => setOffer(null)} />
      ) : (
        <Form form={form} failureTitle="We could not get your price">
          <TextField
            label="Total seats"
            hint="More seats are ready at once. Fewer cost less from your renewal."
            inputMode="numeric"
            autoComplete="off"
            {...form.field('seats')}
          />
          <div className="-mt-5">
            <DialogActions>
              <Button variant="secondary" onClick={onClose}>
                Cancel
              </Button>
              <Submit form={form}>See the cost</Submit>
            </DialogActions>
          </div>
        </Form>
      )}
    </Dialog>
  );
}
