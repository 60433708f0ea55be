import { LMS_KINDS, nameField } from '@cybershield/core';
import { Select, TextField } from '@cybershield/ui';
import { useNavigate } from 'react-router';
import { z } from 'zod';
import { api } from '../../kit/api/client';
import { useApiForm } from '../../kit/forms/use-api-form';
import { FormDialog } from '../../people/members/form-dialog';
import { change, connectionPath, CONNECTIONS, type Connection } from './connection';
import { GUIDES } from './guides';

const schema = z.object({
  kind: z.enum(LMS_KINDS),
  name: nameField('Name must be at least 2 characters'),
});

/** Adds a connection, or renames the one given. */
export function ConnectionDialog(props: { connection?: Connection; onClose: () => void }) {
  const { connection, onClose } = props;
  const navigate = useNavigate();
  const form = useApiForm({
    schema,
    defaultValues: { kind: connection?.kind ?? 'moodle', name: connection?.name ?? '' },
    async send(body) {
      if (connection) await change(connection, body);
      else await navigate(connectionPath(await api.post(CONNECTIONS, { body })));
      onClose();
    },
  });
  return (
    <FormDialog
      {...{ form, onClose }}
      title={connection ? 'Rename the connection' : 'Connect an LMS'}
      description="The kind of LMS decides which instructions you see."
      failureTitle="Failed to save the connection"
      submitLabel={connection ? 'Save' : 'Continue'}
    >
      <Select label="Kind of LMS" {...form.field('kind')}>
        {LMS_KINDS.map((kind) => (
          <option key={kind} value={kind}>
            {GUIDES[kind].name}
          </option>
        ))}
      </Select>
      <TextField
        label="Name"
        hint="Only admins see it. For example, Staff Moodle."
        autoComplete="off"
        {...form.field('name')}
      />
    </FormDialog>
  );
}
