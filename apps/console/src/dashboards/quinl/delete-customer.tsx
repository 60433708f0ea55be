import { givenPasswordSchema } from '@cybershield/core';
import { Button, ConfirmDialog, TextField, toast } from '@cybershield/ui';
import { useState } from 'react';
import { z } from 'zod';
import type { Schemas } from '../../kit/api/types';
import { api } from '../../kit/api/client';
import { messageOf } from '../../kit/api/errors';
import { PasswordCheck } from '../../session/password-check';
import { useApiForm } from '../../kit/forms/use-api-form';

interface Props {
  customer: Schemas['Customer'];
}

function DeleteDialog({
  customer: { id, name, subscription },
  onClose,
}: Props & { onClose: () => void }) {
  const form = useApiForm({
    schema: z.object({
      name: z
        .string()
        .trim()
        .normalize()
        .refine((typed) => typed === name, `Type ${name} to confirm`),
      password: givenPasswordSchema,
    }),
    defaultValues: { name: '', password: '' },
    fieldFor: { PASSWORD_INCORRECT: 'password' },
    async send(body) {
      await api.post('/api/v1/provider/organisations/{organisationId}/erase', {
        params: { path: { organisationId: id } },
        body,
      });
      toast.success(`${name} has been deleted`);
      onClose();
    },
  });
  const billing = subscription.isBilled
    ? 'Its Stripe subscription ends at once, with no refund. '
    : '';
  return (
    <ConfirmDialog
      open
      danger
      onClose={onClose}
      title={`Delete ${name}?`}
      description={`${billing}Its people, training records and certificates are erased, and its admins are emailed. People’s logins remain, in no organisation. This cannot be undone.`}
      confirmLabel="Delete for good"
      onConfirm={() => void form.submit()}
      busy={form.isSubmitting}
      error={form.failure ? messageOf(form.failure) : undefined}
    >
      <TextField
        label="Organisation name"
        hint="Type it to confirm."
        autoComplete="off"
        {...form.field('name')}
      />
      <PasswordCheck form={form} />
    </ConfirmDialog>
  );
}

export function DeleteCustomer({ customer }: Props) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button variant="secondary" size="sm" onClick={() => setOpen(true)}>
        Delete organisation
      </Button>
      {isOpen && <DeleteDialog customer={customer} onClose={() => setOpen(false)} />}
    </>
  );
}
