import { accountEmailSchema } from '@cybershield/core';
import { Checkbox, TextField, toast } from '@cybershield/ui';
import { z } from 'zod';
import { api } from '../../kit/api/client';
import { EmailField } from '../../kit/forms/fields';
import { useApiForm } from '../../kit/forms/use-api-form';
import { refreshSession } from '../../session/actions';
import { useSession } from '../../session/guard';
import { ROLE_EFFECTS } from './admin-actions';
import { FormDialog } from './form-dialog';
import { DATES_IN_ORDER, JobFields, jobShape, jobValues } from './job-fields';
import { act, type Member } from './member';
import { NO_AUTOFILL } from './newcomer-fields';
import { ManagerSelect, RoleSelect } from './place-fields';
import { nameSchema, placeSchema } from './schemas';

/** An address that a host gave may be one that nobody could log in with, so only a new one is checked. */
const schemaFor = ({ email: current, hasSignedIn }: Member) =>
  placeSchema
    .extend({
      ...jobShape,
      name: nameSchema,
      email: z
        .string()
        .trim()
        .toLowerCase()
        .refine(
          (email) =>
            email === current ||
            (!email && !hasSignedIn) ||
            accountEmailSchema.safeParse(email).success,
          'Please enter a valid email address',
        ),
      invites: z.boolean(),
    })
    .refine(...DATES_IN_ORDER);

function addressHint({ email, hasSignedIn, isVerified, status }: Member, isOwn: boolean) {
  if (isOwn) return 'Change your own under Account Settings.';
  if (hasSignedIn && status === 'deactivated')
    return 'They log in with it. To change it, reactivate them.';
  if (hasSignedIn)
    return 'They log in with it, so it changes once they confirm a link sent to the new one.';
  if (isVerified || status === 'invited')
    return 'A new address gets a new invitation, and older links stop working.';
  return email ? undefined : 'Without one they are sent nothing.';
}

interface Props {
  member: Member;
  onSaved: () => void;
  onClose: () => void;
}

export function EditMember({ member, onSaved, onClose }: Props) {
  const isOwn = useSession().member?.id === member.id;
  const params = { path: { memberId: member.id } };
  const before = {
    ...jobValues(member),
    name: member.name,
    email: member.email ?? '',
    role: placeSchema.shape.role.catch('employee').parse(member.role),
    managerId: member.manager?.id ?? null,
  };
  const canInvite = member.status === 'active' && !member.isVerified;
  const form = useApiForm({
    schema: schemaFor(member),
    defaultValues: { ...before, invites: member.email === null },
    fieldFor: { LAST_ADMIN: 'role', EMAIL_TAKEN: 'email', STAFF_NUMBER_TAKEN: 'staffNumber' },
    async send({ invites, ...values }) {
      // Only what was edited is sent, so that another admin's change to the rest stands.
      const edits = Object.entries(values).filter(
        ([key, value]) => (value ?? '') !== (before[key as keyof typeof before] ?? ''),
      );
      const { email, ...rest } = Object.fromEntries(edits) as Partial<typeof values>;
      const isProposal = email && member.hasSignedIn;
      await api.patch('/api/v1/members/{memberId}', {
        params,
        body: isProposal ? rest : { ...rest, email },
      });
      if (isProposal)
        await api.put('/api/v1/members/{memberId}/proposed-address', { params, body: { email } });
      if (email && canInvite && invites) await act({ action: 'invite', memberIds: [member.id] });
      if (isOwn) await refreshSession();
      const description = isProposal
        ? `Their address changes once they confirm the link sent to ${email}.`
        : undefined;
      toast.success('Details saved', { description });
      onSaved();
      onClose();
    },
  });
  const hasNewAddress = form.watch('email') !== '' && form.watch('email') !== before.email;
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
      <EmailField
        hint={addressHint(member, isOwn)}
        readOnly={isOwn || (member.hasSignedIn && member.status === 'deactivated')}
        {...NO_AUTOFILL}
        {...form.field('email')}
      />
      {canInvite && hasNewAddress && (
        <Checkbox label="Invite them to log in with it" {...form.field('invites')} />
      )}
      <RoleSelect hint={ROLE_EFFECTS} {...form.field('role')} />
      <ManagerSelect
        none="No manager"
        initial={member.manager}
        except={member.id}
        onChange={(manager) => form.setValue('managerId', manager?.id ?? null)}
      />
      <JobFields form={form} language={member.language} />
    </FormDialog>
  );
}
