import { accountEmailSchema } from '@cybershield/core';
import { Alert } from '@cybershield/ui';
import { useState } from 'react';
import { Link } from 'react-router';
import { z } from 'zod';
import { api } from '../../kit/api/client';
import { EmailField } from '../../kit/forms/fields';
import { Form, Submit } from '../../kit/forms/form';
import { useApiForm } from '../../kit/forms/use-api-form';
import { useRedirectTo, withRedirect } from '../../session/paths';
import { NOT_RESENT, resendVerification, RESENT } from '../sign-in/resend';

const schema = z.object({ email: accountEmailSchema });

const KINDS = {
  verification: {
    ...RESENT,
    label: 'Send a new link',
    failure: NOT_RESENT,
    request: resendVerification,
  },
  reset: {
    title: 'Password reset request submitted',
    text: 'If an account with this email exists, a password reset link has been sent.',
    label: 'Send reset link',
    failure: 'Unable to send your request',
    request: (body: { email: string; redirectTo?: string }) =>
      api.post('/api/v1/auth/forgot-password', { body }),
  },
};

/** Asks for an e-mailed link. It says the same whether or not the address has an account. */
export function RequestLink({ kind }: { kind: keyof typeof KINDS }) {
  const { title, text, label, failure, request } = KINDS[kind];
  const redirectTo = useRedirectTo();
  const [isSent, setSent] = useState(false);
  const form = useApiForm({
    schema,
    defaultValues: { email: '' },
    async send({ email }) {
      setSent(false);
      await request({ email, redirectTo });
      setSent(true);
    },
  });
  return (
    <Form form={form} failureTitle={failure}>
      <div aria-live="polite" className="empty:-mb-5">
        {isSent && (
          <Alert tone="success" title={title}>
            {text}
          </Alert>
        )}
      </div>
      <EmailField {...form.field('email')} />
      <Submit form={form} variant={isSent ? 'secondary' : 'primary'}>
        {label}
      </Submit>
    </Form>
  );
}

export const GoToLogin = () => (
  <Link to={withRedirect('/login', useRedirectTo())} className="link">
    Go to Login
  </Link>
);
