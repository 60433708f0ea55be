import { quoteRequestSchema } from '@cybershield/core';
import type { Order } from '@cybershield/site/pricing';
import { TextField } from '@cybershield/ui';
import { Lock } from 'lucide-react';
import { Link } from 'react-router';
import { z } from 'zod';
import { api } from '../../kit/api/client';
import { Form, Submit } from '../../kit/forms/form';
import { useApiForm } from '../../kit/forms/use-api-form';

const named = quoteRequestSchema.pick({ organisationName: true });
const unnamed = z.object({ organisationName: z.string() });

/** Sends the buyer to Stripe. A first purchase creates an organisation, which needs a name. */
export function PayForm({ order, isFirst }: { order: Order; isFirst?: boolean }) {
  const form = useApiForm({
    schema: isFirst ? named : unnamed,
    defaultValues: { organisationName: '' },
    async send(name) {
      const body = { ...order, ...(isFirst && name) };
      location.assign((await api.post('/api/v1/billing/checkouts', { body })).url);
    },
  });
  return (
    <Form form={form} failureTitle="Failed to initiate checkout.">
      {isFirst && (
        <TextField
          label="Organisation name"
          hint="Your staff see it in their invitations."
          autoComplete="organization"
          {...form.field('organisationName')}
        />
      )}
      <Submit form={form} size="lg">
        {!form.isSubmitting && <Lock />}
        Continue to payment
      </Submit>
      <p className="text-sm text-muted">
        You pay by card on Stripe’s page, and we never see its number. A first purchase has a 14-day
        money-back guarantee, under our{' '}
        <Link to="/terms-of-service" target="_blank" className="link">
          Terms of Service<span className="sr-only"> (opens in a new tab)</span>
        </Link>
        .
      </p>
    </Form>
  );
}
