import {
  accountEmailSchema,
  consentSchema,
  cookieChoicesSchema,
  DEFAULT_COOKIE_CHOICES,
  namesSchema,
} from '@cybershield/core';
import { z } from 'zod';
import { api } from '../../kit/api/client';
import { CookieFields, EmailField, NameFields, TermsFields } from '../../kit/forms/fields';
import { Form, Submit } from '../../kit/forms/form';
import { NewPasswordFields, withNewPassword } from '../../kit/forms/new-password';
import { useApiForm } from '../../kit/forms/use-api-form';

/** The boxes start unticked, and must end ticked. */
export const consentFields = {
  termsAccepted: z.boolean().pipe(consentSchema.shape.termsAccepted),
  privacyAccepted: z.boolean().pipe(consentSchema.shape.privacyAccepted),
  cookies: cookieChoicesSchema,
};

const schema = withNewPassword({
  ...namesSchema.shape,
  email: accountEmailSchema,
  ...consentFields,
});

export function RegisterForm(props: { redirectTo?: string; onSent: (email: string) => void }) {
  const { redirectTo, onSent } = props;
  const form = useApiForm({
    schema,
    defaultValues: {
      ...{ firstName: '', lastName: '', email: '', password: '', confirmation: '' },
      ...{ termsAccepted: false, privacyAccepted: false, cookies: DEFAULT_COOKIE_CHOICES },
    },
    async send(values) {
      await api.post('/api/v1/auth/register', { body: { ...values, redirectTo } });
      onSent(values.email);
    },
  });
  return (
    <Form form={form} failureTitle="Registration failed">
      <NameFields form={form} />
      <EmailField {...form.field('email')} />
      <NewPasswordFields form={form} label="Password" />
      <TermsFields form={form} />
      <CookieFields form={form} />
      <Submit form={form}>Create Account</Submit>
    </Form>
  );
}
