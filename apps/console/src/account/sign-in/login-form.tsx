import {
  accountEmailSchema,
  FAILURES_BEFORE_CAPTCHA,
  givenPasswordSchema,
} from '@cybershield/core';
import { Alert, PasswordField, TextField, toast } from '@cybershield/ui';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import { z } from 'zod';
import { api, type Reply } from '../../kit/api/client';
import { codeOf } from '../../kit/api/errors';
import { EmailField } from '../../kit/forms/fields';
import { Form, Submit } from '../../kit/forms/form';
import { useApiForm } from '../../kit/forms/use-api-form';
import { setSession } from '../../session/actions';
import { withRedirect } from '../../session/paths';
import { setNotice } from '../../session/store';
import { ResendButton } from './resend';

const schema = z.object({
  email: accountEmailSchema,
  password: givenPasswordSchema,
  website: z.string(),
  answer: z.string().max(20, 'Incorrect answer to math question'),
});

export function LoginForm({ email = '', redirectTo }: { email?: string; redirectTo?: string }) {
  const [tried, setTried] = useState({ email, failures: 0 });
  const [captcha, setCaptcha] = useState<Reply<'get', '/api/v1/auth/captcha'>>();

  async function send({ answer, ...given }: z.output<typeof schema>) {
    setNotice(null);
    toast.dismiss();
    const body = { ...given, captcha: captcha && { token: captcha.token, answer } };
    try {
      setSession((await api.post('/api/v1/auth/sign-in', { body })).session);
    } catch (error) {
      const code = codeOf(error);
      const before = tried.email === given.email ? tried.failures : 0;
      const failures = before + Number(code === 'INVALID_CREDENTIALS');
      setTried({ email: given.email, failures });
      // A sum works once, so each further try needs a new one.
      const isSpent = captcha && answer;
      if (
        isSpent ||
        (!captcha && (failures >= FAILURES_BEFORE_CAPTCHA || code === 'CAPTCHA_REQUIRED'))
      ) {
        setCaptcha(await api.get('/api/v1/auth/captcha'));
        form.setValue('answer', '');
      }
      throw error;
    }
  }

  const form = useApiForm({
    schema,
    defaultValues: { email, password: '', website: '', answer: '' },
    // The first call for a sum comes before its field exists, and is explained above the form.
    fieldFor: captcha && { CAPTCHA_REQUIRED: 'answer', CAPTCHA_INCORRECT: 'answer' },
    send,
  });

  const link = (path: string, text: string) => (
    <Link to={withRedirect(path, redirectTo)} className="link">
      {text}
    </Link>
  );
  const failureViews: Partial<Record<string, ReactNode>> = {
    INVALID_CREDENTIALS: (
      <Alert tone="error" title="Invalid email or password">
        Please check your credentials and try again. You can also{' '}
        {link('/forgot-password', 'reset your password')} or{' '}
        {link('/register', 'create an account')}.
      </Alert>
    ),
    EMAIL_NOT_VERIFIED: (
      <Alert
        tone="warning"
        title="Email not confirmed"
        actions={<ResendButton email={tried.email} />}
      >
        Please check your email and click the verification link.
      </Alert>
    ),
  };

  return (
    <Form
      form={form}
      failureTitle="Login failed"
      failureView={failureViews[codeOf(form.failure) ?? '']}
    >
      <EmailField {...form.field('email')} />
      <div>
        <PasswordField
          label="Password"
          autoComplete="current-password"
          {...form.field('password')}
        />
        <p className="mt-2 text-sm">{link('/forgot-password', 'Forgot your password?')}</p>
      </div>
      {/* The honeypot. No person or password manager fills a field that is not drawn. */}
      <input hidden tabIndex={-1} autoComplete="off" {...form.register('website')} />
      {captcha && (
        <Alert tone="warning" title="Multiple failed attempts detected">
          Please complete the verification to continue, or{' '}
          {link('/forgot-password', 'get a reset link by email')}.
          <TextField
            label={`What is ${captcha.terms.join(' + ')}?`}
            inputMode="numeric"
            autoComplete="off"
            className="mt-3 [&_input]:max-w-28"
            {...form.field('answer')}
          />
        </Alert>
      )}
      <Submit form={form}>Log In</Submit>
    </Form>
  );
}
