import { Alert, Button } from '@cybershield/ui';
import { KeyRound, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Navigate, useNavigate, useSearchParams } from 'react-router';
import { api } from '../../kit/api/client';
import { codeOf, messageOf } from '../../kit/api/errors';
import { Form, Submit } from '../../kit/forms/form';
import { NewPasswordFields, Username, withNewPassword } from '../../kit/forms/new-password';
import { useApiForm } from '../../kit/forms/use-api-form';
import { forgetSession, logOut } from '../../session/actions';
import { useRedirectTo, withRedirect } from '../../session/paths';
import { setNotice, useSessionState, type Notice } from '../../session/store';
import { CancelLogin } from '../sign-in/cancel-login';
import { Panel, Strong } from '../sign-in/panel';
import { GoToLogin, RequestLink } from './request-link';
import { isBadLink, useLink } from './use-link';

const schema = withNewPassword({});
const DONE: Notice = {
  tone: 'success',
  title: 'Password has been reset successfully!',
  text: 'You have been logged out everywhere, and need to log in with your new password.',
};

function BadLink({ error, onRetry }: { error: unknown; onRetry?: () => void }) {
  const isBad = isBadLink(codeOf(error));
  return (
    <Panel
      icon={TriangleAlert}
      tone="warning"
      title={isBad ? 'Invalid or expired reset link' : 'We could not check your link'}
      lead={isBad ? `${messageOf(error)} Please request a new password reset.` : messageOf(error)}
      footer={<GoToLogin />}
    >
      {isBad ? <RequestLink kind="reset" /> : <Button onClick={onRetry}>Try again</Button>}
    </Panel>
  );
}

interface ChooseProps {
  email: string;
  save: (password: string) => Promise<void>;
  footer: ReactNode;
  children?: ReactNode;
}

function ChoosePassword({ email, save, footer, children }: ChooseProps) {
  const form = useApiForm({
    schema,
    defaultValues: { password: '', confirmation: '' },
    fieldFor: { PASSWORD_UNCHANGED: 'password' },
    send: ({ password }) => save(password),
  });
  if (isBadLink(codeOf(form.failure))) return <BadLink error={form.failure} />;
  const lead = (
    <>
      This is for <Strong>{email}</Strong>.
    </>
  );
  return (
    <Panel icon={KeyRound} title="Choose a new password" lead={lead} footer={footer}>
      {children}
      <Form form={form} failureTitle="Failed to update password">
        <Username value={email} />
        <NewPasswordFields form={form} />
        <Submit form={form}>Reset Password</Submit>
      </Form>
    </Panel>
  );
}

function ByLink() {
  const navigate = useNavigate();
  const { session } = useSessionState();
  const login = withRedirect('/login', useRedirectTo());
  const { token, link } = useLink('reset-password');
  if (link.error) return <BadLink error={link.error} onRetry={() => void link.refetch()} />;
  if (!link.data) return <Panel icon="busy" title="Checking your link..." />;

  const { email } = link.data;
  async function save(password: string) {
    await api.post('/api/v1/auth/reset-password', { body: { token, password } });
    if (session) await logOut();
    setNotice(DONE);
    await navigate(login, { replace: true, state: { email } });
  }
  return <ChoosePassword email={email} save={save} footer={<GoToLogin />} />;
}

function Forced() {
  const { session } = useSessionState();
  const login = withRedirect('/login', useRedirectTo());
  if (session?.pending !== 'reset-password') return <Navigate to={login} replace />;

  const { email } = session.account;
  async function save(password: string) {
    await api.post('/api/v1/account/forced-password', { body: { password } });
    forgetSession(DONE);
  }
  return (
    <ChoosePassword email={email} save={save} footer={<CancelLogin email={email} />}>
      <Alert tone="warning" title="Security Update Required">
        Your password is a temporary one. Replace it with one that only you know.
      </Alert>
    </ChoosePassword>
  );
}

export const ResetPassword = () => (useSearchParams()[0].has('forced') ? <Forced /> : <ByLink />);
