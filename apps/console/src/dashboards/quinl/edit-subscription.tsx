import { Alert, Button, Dialog, DialogActions, toast } from '@cybershield/ui';
import { useWatch } from 'react-hook-form';
import type { z } from 'zod';
import type { Schemas } from '../../kit/api/types';
import { api } from '../../kit/api/client';
import { Form, Submit } from '../../kit/forms/form';
import { useApiForm } from '../../kit/forms/use-api-form';
import { hasPassed, SubscriptionFields, subscriptionSchema } from './subscription-fields';
import { describeSeats } from './subscription-words';

type Schema = typeof subscriptionSchema;

interface Props {
  customer: Schemas['Customer'];
  onClose: () => void;
}

export function EditSubscription({ customer: { id, name, subscription }, onClose }: Props) {
  const form = useApiForm<z.input<Schema>, z.output<Schema>>({
    schema: subscriptionSchema,
    defaultValues: {
      seats: String(subscription.seats),
      lastDay: subscription.endsAt?.slice(0, 10) ?? '',
    },
    fieldFor: { SEATS_IN_USE: 'seats' },
    async send(body) {
      await api.put('/api/v1/provider/organisations/{organisationId}/subscription', {
        params: { path: { organisationId: id } },
        body,
      });
      toast.success('Subscription updated');
      onClose();
    },
  });
  const lastDay = useWatch({ control: form.control, name: 'lastDay' });
  const endsNow = hasPassed(lastDay) && subscription.status !== 'lapsed';

  return (
    <Dialog
      open
      onClose={onClose}
      title="Edit subscription"
      description={`${name}: ${describeSeats(subscription)}.`}
    >
      <Form form={form} failureTitle="Failed to update the subscription">
        <SubscriptionFields form={form} />
        {endsNow && (
          <Alert tone="warning" title="That day has passed">
            Courses will stop at once for everyone at {name}. Their records and certificates are
            kept.
          </Alert>
        )}
        <div className="-mt-5">
          <DialogActions>
            <Button variant="secondary" onClick={onClose}>
              Cancel
            </Button>
            <Submit form={form} variant={endsNow ? 'danger' : 'primary'}>
              {endsNow ? 'End subscription' : 'Save'}
            </Submit>
          </DialogActions>
        </div>
      </Form>
    </Dialog>
  );
}
