import { TextField } from '@cybershield/ui';
import type { ComponentProps } from 'react';
import { z } from 'zod';
import { DateField, daySchema } from '../../kit/forms/date-field';

const SEATS_FIX = 'Use a whole number from 1 to 1,000,000';

/** A manual subscription, as it is typed. */
export const subscriptionSchema = z.object({
  seats: z
    .string()
    .transform((text) => Number(text.replace(/,(?=\d{3}\b)/g, '')))
    .pipe(z.int(SEATS_FIX).min(1, SEATS_FIX).max(1e6, SEATS_FIX)),
  lastDay: z
    .string()
    .transform((day) => day || null)
    .pipe(daySchema.nullable()),
});

/** A last day is counted in UTC. */
export const hasPassed = (lastDay: string | null): boolean =>
  daySchema.safeParse(lastDay).success && Date.parse(`${lastDay}T23:59:59.999Z`) < Date.now();

interface Props {
  form: ComponentProps<typeof DateField<keyof z.input<typeof subscriptionSchema>>>['form'];
}

export const SubscriptionFields = ({ form }: Props) => (
  <div className="grid items-end gap-5 sm:grid-cols-2 sm:gap-4">
    <TextField
      label="Seats"
      hint="One admin is free, on top."
      inputMode="numeric"
      autoComplete="off"
      {...form.field('seats')}
    />
    <DateField
      label="Last day (optional)"
      hint="Without one, it never ends."
      form={form}
      name="lastDay"
    />
  </div>
);
