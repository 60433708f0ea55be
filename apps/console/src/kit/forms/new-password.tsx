import { newPasswordSchema, passwordStrength, STRENGTHS } from '@cybershield/core';
import { Meter, PasswordField, type Tone } from '@cybershield/ui';
import type { ComponentProps } from 'react';
import type { UseFormRegisterReturn } from 'react-hook-form';
import { z } from 'zod';

const TONES: Record<(typeof STRENGTHS)[number], Tone> = {
  weak: 'error',
  fair: 'warning',
  medium: 'info',
  strong: 'success',
};

/** A form's other fields, with a new password typed twice. */
export const withNewPassword = <Shape extends z.ZodRawShape>(shape: Shape) =>
  z.object({ ...shape, password: newPasswordSchema, confirmation: z.string() }).refine(
    (values: Record<string, unknown>) => values.password === values.confirmation,
    // Checked even when other fields fail, so that every fault shows at once.
    { path: ['confirmation'], message: "Passwords don't match", when: () => true },
  );

export function StrengthMeter({ password }: { password: string }) {
  const { strength, suggestions } = passwordStrength(password);
  return (
    <div className="mt-2.5 text-sm">
      <div className="flex items-center gap-3">
        <Meter
          label="Password strength"
          value={STRENGTHS.indexOf(strength) + 1}
          max={STRENGTHS.length}
          valueText={strength}
          tone={TONES[strength]}
          className="flex-1"
        />
        <p role="status" className="w-32 text-right text-muted">
          Strength: <strong className="font-semibold text-ink capitalize">{strength}</strong>
        </p>
      </div>
      <ul className="mt-1.5 list-disc pl-5 text-muted empty:hidden">
        {suggestions.map((suggestion) => (
          <li key={suggestion}>{suggestion}</li>
        ))}
      </ul>
    </div>
  );
}

interface Props {
  form: {
    field: (name: 'password' | 'confirmation') => UseFormRegisterReturn;
    watch: (name: 'password') => string;
  };
  label?: 'Password' | 'New password';
}

export function NewPasswordFields({ form, label = 'New password' }: Props) {
  const password = form.watch('password');
  return (
    <>
      <div>
        <PasswordField
          label={label}
          hint="Use three random words (16 characters or more), or at least 8 characters mixing upper and lower case, a number and a symbol."
          autoComplete="new-password"
          {...form.field('password')}
        />
        {password && <StrengthMeter password={password} />}
      </div>
      <PasswordField
        label={`Confirm ${label.toLowerCase()}`}
        autoComplete="new-password"
        {...form.field('confirmation')}
      />
    </>
  );
}

/** Tells a password manager which account a password belongs to. */
export const Username = (props: Pick<ComponentProps<'input'>, 'value'>) => (
  <input {...props} hidden readOnly type="email" name="username" autoComplete="username" />
);
