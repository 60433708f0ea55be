import { nameField, ROLES } from '@cybershield/core';
import { Card, Select, TextField, toast } from '@cybershield/ui';
import { Controller, useWatch } from 'react-hook-form';
import { z } from 'zod';
import { api } from '../../kit/api/client';
import { Form, Submit } from '../../kit/forms/form';
import { useApiForm } from '../../kit/forms/use-api-form';
import { NewcomerFields, newcomerSchema, NO_NEWCOMER } from '../../people/members/newcomer-fields';
import { OrganisationPicker } from './organisation-picker';
import { hasPassed, SubscriptionFields, subscriptionSchema } from './subscription-fields';
import { ROLE_OPTIONS } from './user-columns';

/** Only an organisation's own admin makes a viewer. */
const roleSchema = z.enum(ROLES).exclude(['viewer']);
type Role = z.infer<typeof roleSchema>;

const MEANINGS: Record<Role, string> = {
  user: 'Belongs to no organisation, and has the demo only.',
  employee: 'Takes the courses, and uses one of an organisation’s seats.',
  manager: 'Takes the courses, and follows the progress of everyone beneath them.',
  admin: 'Runs an organisation and its people. Must use MFA.',
  quinl: 'Sees and changes everything, in every organisation, as you do. Must use MFA.',
};

const BLANK = {
  ...NO_NEWCOMER,
  role: 'user' as Role,
  home: 'new',
  ...{ organisationId: '', name: '', seats: '', lastDay: '' },
};
type Values = typeof BLANK;

function needsOf({ role, home }: Pick<Values, 'role' | 'home'>) {
  if (role === 'user' || role === 'quinl') return 'nothing';
  return role === 'admin' && home === 'new' ? 'new' : 'existing';
}

const person = newcomerSchema.extend({ role: roleSchema });
const SCHEMAS = {
  nothing: person,
  existing: person.extend({ organisationId: z.string().min(1, 'Choose an organisation') }),
  new: person
    .extend({ name: nameField('Organisation name is required'), ...subscriptionSchema.shape })
    .refine(({ lastDay }) => !hasPassed(lastDay), {
      path: ['lastDay'],
      error: 'Choose today or a later date',
    })
    .transform(({ name, seats, lastDay, ...admin }) => ({
      ...admin,
      organisation: { name, seats, lastDay },
    })),
};

/** Checks only the fields that are on screen. */
const schema = z.transform((values: Values, context) => {
  const { data, error } = SCHEMAS[needsOf(values)].safeParse(values);
  for (const { path, message } of error?.issues ?? []) {
    context.issues.push({ code: 'custom', path, message, input: values });
  }
  return data ?? z.NEVER;
});

export function CreateUser() {
  const form = useApiForm<Values, z.output<typeof schema>>({
    schema,
    defaultValues: BLANK,
    fieldFor: { EMAIL_TAKEN: 'email' },
    async send(body) {
      await api.post('/api/v1/provider/users', { body });
      // The next person is often for the same organisation.
      const { role, home, organisationId } = form.getValues();
      form.reset({ ...BLANK, role: role === 'quinl' ? 'user' : role, home, organisationId });
      toast.success('User created', {
        description: "If the email address exists, we've sent a verification email.",
      });
    },
  });
  const [role, home] = useWatch({ control: form.control, name: ['role', 'home'] });
  const needs = needsOf({ role, home });

  return (
    <Card
      title="Create a user"
      description="They get a link by email, and cannot log in until they have used it."
      className="max-w-2xl"
    >
      <Form form={form} failureTitle="Failed to create user">
        <NewcomerFields form={form} />
        <Select label="Role" hint={MEANINGS[role]} {...form.field('role')}>
          {ROLE_OPTIONS.filter(([value]) => value in MEANINGS).map(([value, label]) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </Select>
        {needs !== 'nothing' && (
          <div className="space-y-5 rounded-xl border bg-quiet p-4">
            {role === 'admin' && (
              <Select label="Admin of" {...form.field('home')}>
                <option value="new">A new organisation</option>
                <option value="existing">An existing organisation</option>
              </Select>
            )}
            {needs === 'new' ? (
              <>
                <TextField label="Organisation name" autoComplete="off" {...form.field('name')} />
                <SubscriptionFields form={form} />
              </>
            ) : (
              <Controller
                control={form.control}
                name="organisationId"
                render={({ field: { value, onChange, ref }, fieldState: { error } }) => (
                  <OrganisationPicker
                    {...{ value, onChange }}
                    inputRef={ref}
                    error={error?.message}
                  />
                )}
              />
            )}
          </div>
        )}
        <Submit form={form} className="sm:self-start">
          Create User
        </Submit>
      </Form>
    </Card>
  );
}
