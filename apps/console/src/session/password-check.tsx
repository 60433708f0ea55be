import { givenPasswordSchema } from '@cybershield/core';
import { PasswordField } from '@cybershield/ui';
import { z } from 'zod';
import { useSession } from './guard';
import { Username } from '../kit/forms/new-password';
import { useApiForm } from '../kit/forms/use-api-form';

const schema = z.object({ password: givenPasswordSchema });

/** The form for an act that cannot be undone, which takes the person's own password. */
export const usePasswordCheck = (send: (body: z.infer<typeof schema>) => Promise<unknown>) =>
  useApiForm({
    schema,
    defaultValues: { password: '' },
    fieldFor: { PASSWORD_INCORRECT: 'password' },
    send,
  });

export function PasswordCheck({
  form,
}: {
  form: Pick<ReturnType<typeof usePasswordCheck>, 'field'>;
}) {
  const { email } = useSession().account;
  return (
    <>
      <Username value={email} />
      <PasswordField
        label="Your password"
        autoComplete="current-password"
        {...form.field('password')}
      />
    </>
  );
}
