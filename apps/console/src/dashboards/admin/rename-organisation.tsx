import { nameField } from '@cybershield/core';
import { Button, TextField, toast } from '@cybershield/ui';
import { useState } from 'react';
import { z } from 'zod';
import { useApiForm } from '../../kit/forms/use-api-form';
import { FormDialog } from '../../people/members/form-dialog';

const schema = z.object({ name: nameField('Organisation name is required') });

interface Props {
  name: string;
  save: (body: z.infer<typeof schema>) => Promise<unknown>;
}

function RenameDialog({ name, save, onClose }: Props & { onClose: () => void }) {
  const form = useApiForm({
    schema,
    defaultValues: { name },
    async send(body) {
      await save(body);
      toast.success('Organisation renamed');
      onClose();
    },
  });
  return (
    <FormDialog
      {...{ form, onClose }}
      title="Rename the organisation"
      description="The new name goes on later emails and invoices, and on every certificate, including those already issued."
      failureTitle="Failed to rename the organisation"
    >
      <TextField label="Organisation name" autoComplete="off" {...form.field('name')} />
    </FormDialog>
  );
}

/** For its admin, and for the provider. */
export function RenameOrganisation(props: Props) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button variant="secondary" size="sm" onClick={() => setOpen(true)}>
        Rename
      </Button>
      {isOpen && <RenameDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
