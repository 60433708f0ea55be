import { TextField, toast } from '@cybershield/ui';
import { api } from '../../kit/api/client';
import { useApiForm } from '../../kit/forms/use-api-form';
import { refreshSession } from '../../session/actions';
import { useSession } from '../../session/guard';
import { ROLE_EFFECTS } from './admin-actions';
import { FormDialog } from './form-dialog';
import type { Member } from './member';
import { NO_AUTOFILL } from './newcomer-fields';
import { DepartmentField, ManagerSelect, RoleSelect } from './place-fields';
import { nameSchema, placeSchema } from './schemas';

const schema = placeSchema.extend({ name: nameSchema, staffNumber: placeSchema.shape.department });

interface Props {
  member: Member;
  onSaved: () => void;
  onClose: () => void;
}

export function EditMember({ member, onSaved, onClose }: Props) {
  const isOwn = useSession().member?.id === member.id;
  const before = {
    name: member.name,
    role: placeSchema.shape.role.catch('employee').parse(member.role),
    department: member.department ?? '',
    staffNumber: member.staffNumber ?? '',
    managerId: member.manager?.id ?? null,
  };
  const form = useApiForm({
    schema,
    defaultValues: before,
    fieldFor: { LAST_ADMIN: 'role' },
    async send(values) {
      // Only what was edited is sent, so that another admin's change to the rest stands.
      const edited = <Key extends keyof typeof before>(key: Key) =>
        values[key] === before[key] ? undefined : values[key];
      const managerId = values.role === 'employee' ? edited('managerId') : undefined;
      await api.patch('/api/v1/members/{memberId}', {
        params: { path: { memberId: member.id } },
        body: {
          name: edited('name'),
          role: edited('role'),
          department: edited('department'),
          staffNumber: edited('staffNumber'),
          managerId,
        },
      });
      if (isOwn) await refreshSession();
      toast.success('Details saved');
      onSaved();
      onClose();
    },
  });
  const isEmployee = form.watch('role') === 'employee';
  return (
    <FormDialog
      form={form}
      title="Edit details"
      description={member.email ?? member.name}
      failureTitle="Failed to save the details"
      onClose={onClose}
    >
      <TextField
        label="Name"
        hint="Certificates already issued keep the name that they have."
        {...NO_AUTOFILL}
        {...form.field('name')}
      />
      <RoleSelect hint={ROLE_EFFECTS} {...form.field('role')} />
      <DepartmentField {...form.field('department')} />
      <TextField
        label="Staff number (optional)"
        hint="An import finds them by this, even if their email address changes."
        {...NO_AUTOFILL}
        {...form.field('staffNumber')}
      />
      <div hidden={!isEmployee}>
        <ManagerSelect
          none="No manager"
          initial={member.manager}
          except={member.id}
          onChange={(manager) => form.setValue('managerId', manager?.id ?? null)}
        />
      </div>
    </FormDialog>
  );
}
