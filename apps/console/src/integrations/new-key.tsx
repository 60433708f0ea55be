import { nameField } from '@cybershield/core';
import { Button, Checkbox, CopyButton, Dialog, DialogActions, TextField } from '@cybershield/ui';
import { useState } from 'react';
import { z } from 'zod';
import type { Schemas } from '../kit/api/types';
import { api } from '../kit/api/client';
import { Form, Submit } from '../kit/forms/form';
import { useApiForm } from '../kit/forms/use-api-form';

type Scope = Schemas['ApiKey']['scopes'][number];

const MEANINGS: Record<Scope, string> = {
  'tokens:create':
    'Log your people in to the training, adding anyone new. This is all that embedding needs.',
  'members:read': 'See your people’s names, addresses and departments.',
  'members:write': 'Add, change and deactivate people, but never an admin.',
  'records:read': 'See progress, scores and certificates.',
};
const SCOPES = Object.keys(MEANINGS) as Scope[];

const schema = z.object({
  name: nameField('Name must be at least 2 characters'),
  scopes: z.array(z.enum(SCOPES)).min(1, 'Choose at least one scope'),
});

function KeyForm({ onMade }: { onMade: (secret: string) => void }) {
  const form = useApiForm({
    schema,
    defaultValues: { name: '', scopes: ['tokens:create'] },
    send: async (body) =>
      onMade((await api.post('/api/v1/organisation/api-keys', { body })).secret),
  });
  const { error, ...scopes } = form.field('scopes');
  return (
    <Form form={form} failureTitle="Failed to create the key">
      <TextField
        label="Name"
        hint="Where it will be used, such as Intranet."
        autoComplete="off"
        {...form.field('name')}
      />
      <fieldset className="space-y-3">
        <legend className="text-sm font-semibold">What it may do</legend>
        {SCOPES.map((scope, index) => (
          <Checkbox
            key={scope}
            value={scope}
            label={<code className="text-sm font-semibold">{scope}</code>}
            hint={MEANINGS[scope]}
            error={index === 0 ? error : undefined}
            {...scopes}
          />
        ))}
      </fieldset>
      <Submit form={form}>Create key</Submit>
    </Form>
  );
}

/** The secret lives only in this dialog, so a stray click outside must not close it. */
export function NewKey({ onClose }: { onClose: () => void }) {
  const [secret, setSecret] = useState<string>();
  return (
    <Dialog
      open
      onClose={onClose}
      role={secret ? 'alertdialog' : 'dialog'}
      title={secret ? 'Copy your key now' : 'Create an API key'}
      description={
        secret && 'It will not be shown again. Keep it on your server, and never in a web page.'
      }
    >
      {secret ? (
        <>
          <code className="block rounded-xl border bg-quiet p-3 text-sm break-all select-all">
            {secret}
          </code>
          <DialogActions>
            {/* eslint-disable-next-line jsx-a11y/no-autofocus -- the button that had it has gone */}
            <CopyButton autoFocus size="md" text={secret}>
              Copy key
            </CopyButton>
            <Button onClick={onClose}>I have saved it</Button>
          </DialogActions>
        </>
      ) : (
        <KeyForm onMade={setSecret} />
      )}
    </Dialog>
  );
}
