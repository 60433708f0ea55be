import { Button, Checkbox, TextField, toast } from '@cybershield/ui';
import { z } from 'zod';
import { api } from '../../kit/api/client';
import { codeOf } from '../../kit/api/errors';
import { refreshQueries } from '../../kit/api/queries';
import { useApiForm } from '../../kit/forms/use-api-form';
import { FormDialog } from '../../people/members/form-dialog';
import { change, EVENT_TYPES, EVENT_WORDS, WEBHOOKS, type Webhook } from './webhook';

export type Added = { id: string; secret: string };

const schema = z.object({
  url: z.string().trim().min(1, 'Enter the address'),
  events: z.array(z.enum(EVENT_TYPES)).min(1, 'Choose at least one event'),
});

type Values = z.infer<typeof schema>;

interface Props {
  /** Left out, a new one is added. */
  webhook?: Webhook;
  onAdded?: (added: Added) => void;
  onClose: () => void;
}

export function WebhookDialog({ webhook, onAdded, onClose }: Props) {
  async function save(body: Values) {
    if (!webhook) return onAdded?.(await api.post(WEBHOOKS, { body }));
    await change(webhook, body);
    await refreshQueries();
    toast.success('Webhook saved');
  }
  const form = useApiForm<Values, Values>({
    schema,
    defaultValues: { url: webhook?.url ?? '', events: webhook?.events ?? ['course.completed'] },
    send: (body): Promise<void> =>
      save(body).then(onClose, (error: Error) => {
        // Only the server knows which addresses it may call.
        const fault = codeOf(error) === 'INVALID_REQUEST' && /\burl: (.*)/.exec(error.message);
        if (!fault) throw error;
        form.setError('url', { message: fault[1] });
      }),
  });
  const { error, ...events } = form.field('events');
  const hasAll = form.watch('events').length === EVENT_TYPES.length;
  return (
    <FormDialog
      form={form}
      title={webhook ? 'Edit this webhook' : 'Add a webhook'}
      description="Events include people’s names and email addresses, so use an address that you trust."
      failureTitle="Failed to save the webhook"
      submitLabel={webhook ? 'Save' : 'Add webhook'}
      onClose={onClose}
    >
      <TextField
        label="Address"
        hint="Such as https://hr.example.com/training-events"
        type="url"
        autoComplete="off"
        {...form.field('url')}
      />
      <fieldset className="relative grid gap-x-4 gap-y-2.5 sm:grid-cols-2">
        <legend className="mb-3 text-sm font-semibold">Send an event when</legend>
        {EVENT_TYPES.map((type, index) => (
          <Checkbox
            key={type}
            value={type}
            label={EVENT_WORDS[type]}
            error={index === 0 ? error : undefined}
            {...events}
          />
        ))}
        <Button
          variant="ghost"
          size="sm"
          className="absolute -top-10 right-0"
          onClick={() => form.setValue('events', hasAll ? [] : EVENT_TYPES)}
        >
          {hasAll ? 'Clear all' : 'Select all'}
        </Button>
      </fieldset>
    </FormDialog>
  );
}
