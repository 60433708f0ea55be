import { originSchema } from '@cybershield/core';
import { Button, Card, ConfirmDialog, TextField, toast } from '@cybershield/ui';
import { Globe } from 'lucide-react';
import { useState } from 'react';
import { z } from 'zod';
import { api } from '../kit/api/client';
import { messageOf } from '../kit/api/errors';
import { useAction } from '../kit/api/queries';
import { Form, Submit } from '../kit/forms/form';
import { useApiForm } from '../kit/forms/use-api-form';
import { Strong } from '../account/sign-in/panel';

const PATH = '/api/v1/organisation/origins';
const schema = z.object({ origin: originSchema });

function RemoveOrigin({ origin, onClose }: { origin: string; onClose: () => void }) {
  const remove = useAction(() => api.delete(PATH, { params: { query: { origin } } }), {
    success: 'Origin removed',
  });
  return (
    <ConfirmDialog
      open
      danger
      title="Remove this origin?"
      description={
        <>
          The training on <Strong>{origin}</Strong> stops working at once, for everyone. Their
          progress is kept.
        </>
      }
      confirmLabel="Remove origin"
      busy={remove.isPending}
      error={remove.error ? messageOf(remove.error) : undefined}
      onConfirm={() => remove.mutate(undefined, { onSuccess: onClose })}
      onClose={onClose}
    />
  );
}

export function Origins({ origins }: { origins: string[] }) {
  const [removing, setRemoving] = useState<string>();
  const form = useApiForm({
    schema,
    defaultValues: { origin: '' },
    async send(body) {
      await api.post(PATH, { body });
      form.reset();
      toast.success('Origin allowed');
    },
  });
  return (
    <Card
      title="Allowed origins"
      description="The sites that may show your people their training. Any other site is refused."
    >
      <ul aria-label="Allowed origins" className="mb-5 divide-y rounded-xl border empty:hidden">
        {origins.map((origin) => (
          <li key={origin} className="flex items-center gap-3 py-1.5 pr-1.5 pl-3 text-sm">
            <Globe className="size-4 text-muted" />
            <span className="min-w-0 flex-1 font-medium wrap-anywhere">{origin}</span>
            <Button
              variant="ghost"
              size="sm"
              aria-label={`Remove ${origin}`}
              onClick={() => setRemoving(origin)}
            >
              Remove
            </Button>
          </li>
        ))}
      </ul>
      <Form form={form} failureTitle="Failed to allow the origin">
        <div className="flex flex-wrap items-end gap-3">
          <TextField
            label={origins.length > 0 ? 'Another site’s address' : 'Your site’s address'}
            hint="With no path, such as https://intranet.example.com"
            type="url"
            autoComplete="off"
            className="max-w-lg min-w-0 flex-[1_1_16rem]"
            {...form.field('origin')}
          />
          <Submit form={form} variant="secondary">
            Allow origin
          </Submit>
        </div>
      </Form>
      {removing && <RemoveOrigin origin={removing} onClose={() => setRemoving(undefined)} />}
    </Card>
  );
}
