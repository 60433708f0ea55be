import { cookieChoicesSchema, givenPasswordSchema, namesSchema } from '@cybershield/core';
import { Card, PasswordField, toast } from '@cybershield/ui';
import { z } from 'zod';
import { api } from '../../kit/api/client';
import { CookieSwitches, NameFields } from '../../kit/forms/fields';
import { Form, Submit } from '../../kit/forms/form';
import { NewPasswordFields, Username, withNewPassword } from '../../kit/forms/new-password';
import { useApiForm } from '../../kit/forms/use-api-form';
import { refreshSession } from '../../session/actions';
import { useSession } from '../../session/guard';

const SAVE = { variant: 'secondary', className: 'self-start' } as const;
const passwordSchema = withNewPassword({ currentPassword: givenPasswordSchema });
const cookiesSchema = z.object({ cookies: cookieChoicesSchema });

export function NameCard() {
  const { firstName, lastName } = useSession().account;
  const form = useApiForm({
    schema: namesSchema,
    defaultValues: { firstName, lastName },
    async send(body) {
      await api.put('/api/v1/account/name', { body });
      await refreshSession();
      toast.success('Your name has been changed');
    },
  });
  return (
    <Card title="Name" description="It goes on the certificates that you earn from now on.">
      <Form form={form} failureTitle="Failed to change your name">
        <NameFields form={form} />
        <Submit form={form} {...SAVE}>
          Save name
        </Submit>
      </Form>
    </Card>
  );
}

export function PasswordCard() {
  const { email } = useSession().account;
  const form = useApiForm({
    schema: passwordSchema,
    defaultValues: { currentPassword: '', password: '', confirmation: '' },
    fieldFor: { PASSWORD_INCORRECT: 'currentPassword' },
    async send({ currentPassword, password }) {
      await api.put('/api/v1/account/password', { body: { currentPassword, password } });
      form.reset();
      toast.success('Your password has been changed');
    },
  });
  return (
    <Card title="Password" description="Changing it logs you out on every other device.">
      <Form form={form} failureTitle="Failed to update password">
        <Username value={email} />
        <PasswordField
          label="Current password"
          autoComplete="current-password"
          {...form.field('currentPassword')}
        />
        <NewPasswordFields form={form} />
        <Submit form={form} {...SAVE}>
          Change password
        </Submit>
      </Form>
    </Card>
  );
}

export function CookiesCard() {
  const { cookies } = useSession().account;
  const form = useApiForm({
    schema: cookiesSchema,
    defaultValues: { cookies },
    async send({ cookies: body }) {
      await api.put('/api/v1/account/cookies', { body });
      await refreshSession();
      toast.success('Your cookie preferences have been saved');
    },
  });
  return (
    <Card
      title="Cookie preferences"
      description="We set no analytics or marketing cookies today. If we ever do, we will follow these choices."
    >
      <Form form={form} failureTitle="Failed to update preferences.">
        <CookieSwitches form={form} />
        <Submit form={form} {...SAVE}>
          Save preferences
        </Submit>
      </Form>
    </Card>
  );
}
