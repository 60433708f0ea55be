import { operatorSchema, type Operator } from '@cybershield/core';
import { Card, ConfirmDialog, TextField } from '@cybershield/ui';
import { useState } from 'react';
import type { z } from 'zod';
import { messageOf } from '../../../kit/api/errors';
import { useAction } from '../../../kit/api/queries';
import { DateField, daySchema } from '../../../kit/forms/date-field';
import { Form, Submit } from '../../../kit/forms/form';
import { useApiForm } from '../../../kit/forms/use-api-form';
import { NOT_SAVED, saveSettings } from './save';

const schema = operatorSchema.pick({ termsVersion: true }).extend({ termsDate: daySchema });

export function TermsVersion({ settings: { termsVersion, termsDate } }: { settings: Operator }) {
  const [asking, setAsking] = useState<z.output<typeof schema>>();
  const publish = useAction(saveSettings);
  const form = useApiForm({
    schema,
    defaultValues: { termsVersion, termsDate },
    async send(terms) {
      if (terms.termsVersion === termsVersion) return saveSettings({ termsDate: terms.termsDate });
      publish.reset();
      setAsking(terms);
    },
  });
  const close = () => setAsking(undefined);
  return (
    <Card>
      <Form form={form} failureTitle={NOT_SAVED}>
        <div className="grid items-end gap-5 sm:grid-cols-2 sm:gap-4">
          <TextField label="Terms version" autoComplete="off" {...form.field('termsVersion')} />
          <DateField label="Last updated" form={form} name="termsDate" />
        </div>
        <Submit form={form} className="sm:self-start">
          Save terms
        </Submit>
      </Form>
      {asking && (
        <ConfirmDialog
          open
          danger
          title={`Publish version ${asking.termsVersion}?`}
          description="Everyone with an account, including you, must accept the terms again before they can carry on, even if they are logged in now."
          confirmLabel="Publish and ask everyone"
          busy={publish.isPending}
          error={publish.error ? `${NOT_SAVED}: ${messageOf(publish.error)}` : undefined}
          onConfirm={() => publish.mutate(asking, { onSuccess: close })}
          onClose={close}
        />
      )}
    </Card>
  );
}
