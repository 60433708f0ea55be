import { accountEmailSchema, givenPasswordSchema } from '@cybershield/core';
import { Button, Card, Dialog, PasswordField, TextField, toast } from '@cybershield/ui';
import { useState } from 'react';
import { z } from 'zod';
import { api } from '../../kit/api/client';
import { Form, Submit } from '../../kit/forms/form';
import { useApiForm } from '../../kit/forms/use-api-form';

const schema = z.object({ email: accountEmailSchema, password: givenPasswordSchema });

function AddressDialog({ onClose }: { onClose: () => void }) {
  const form = useApiForm({
    schema,
    defaultValues: { email: '', password: '' },
    fieldFor: { PASSWORD_INCORRECT: 'password', EMAIL_TAKEN: 'email' },
    async send(body) {
      await api.post('/api/v1/account/address', { body });
      toast.success(`Open the link that we have sent to ${body.email}`);
      onClose();
    },
  });
  return (
    <Dialog
      open
      title="Change your address"
      description="We send a link to the new address. Nothing changes until you confirm it."
      onClose={onClose}
    >
      <Form form={form} failureTitle="Failed to send the link">
        <TextField
          label="New email address"
          type="email"
          autoComplete="email"
          {...form.field('email')}
        />
        <PasswordField
          label="Your password"
          autoComplete="current-password"
          {...form.field('password')}
        />
        <Submit form={form} className="self-end">
          Send the link
        </Submit>
      </Form>
    </Dialog>
  );
}

export function AddressCard() {
  const [isOpen, setOpen] = useState(false);
  return (
    <Card title="Email address" description="You log in with it, and your emails go to it.">
      <Button variant="secondary" onClick={() => setOpen(true)}>
        Change address
      </Button>
      {isOpen && <AddressDialog onClose={() => setOpen(false)} />}
    </Card>
  );
}
