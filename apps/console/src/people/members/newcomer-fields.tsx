import { accountEmailSchema, namesSchema, newPasswordSchema } from '@cybershield/core';
import { PasswordField, TextField } from '@cybershield/ui';
import type { UseFormRegisterReturn } from 'react-hook-form';
import { z } from 'zod';
import { EmailField } from '../../kit/forms/fields';
import { StrengthMeter } from '../../kit/forms/new-password';

/** Extend it with the form's own fields. An empty password means none. */
export const newcomerSchema = z.object({
  ...namesSchema.shape,
  email: accountEmailSchema,
  password: z
    .string()
    .transform((password) => password || undefined)
    .pipe(newPasswordSchema.optional()),
});

export const NO_NEWCOMER = { firstName: '', lastName: '', email: '', password: '' };

/** The fields describe someone else, so browsers and password managers must leave them alone. */
export const NO_AUTOFILL = {
  autoComplete: 'off',
  'data-1p-ignore': true,
  'data-bwignore': true,
  'data-lpignore': true,
};

interface Props {
  form: {
    field: (name: keyof typeof NO_NEWCOMER) => UseFormRegisterReturn;
    watch: (name: 'password') => string;
  };
  emailHint?: string;
}

export function NewcomerFields({ form, emailHint }: Props) {
  const password = form.watch('password');
  return (
    <>
      <div className="grid items-end gap-5 sm:grid-cols-2 sm:gap-4">
        <TextField label="First name" {...NO_AUTOFILL} {...form.field('firstName')} />
        <TextField label="Last name" {...NO_AUTOFILL} {...form.field('lastName')} />
      </div>
      <EmailField hint={emailHint} {...NO_AUTOFILL} {...form.field('email')} />
      <div>
        <PasswordField
          label="Temporary password (optional)"
          hint="Leave it empty and they choose their own. If you set one, they must change it at their first login."
          {...NO_AUTOFILL}
          // Browsers ignore "off" on a password, and would fill in the admin's own.
          autoComplete="new-password"
          {...form.field('password')}
        />
        {password && <StrengthMeter password={password} />}
      </div>
    </>
  );
}
