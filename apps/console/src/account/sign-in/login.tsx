import { Tabs } from '@cybershield/ui';
import { MailCheck } from 'lucide-react';
import { useEffect, useState } from 'react';
import { Link, Navigate, useLocation, useNavigate, useSearchParams } from 'react-router';
import { CARD_PATH } from '../../session/card';
import { LANDING, useRedirectTo, withRedirect } from '../../session/paths';
import { LoginForm } from './login-form';
import { SignInNotice } from './notice';
import { Panel, Strong } from './panel';
import { RegisterForm } from './register-form';
import { ResendButton } from './resend';
import { SignInSteps } from './steps';

/** Who is expected, as another page passes it in the history's state. */
interface Expected {
  email?: string;
  name?: string;
}

/** The address may say it too, as `userId` and `name`, which are then taken out of it. */
function useExpected(): Expected {
  const [query, setQuery] = useSearchParams();
  const passed = useLocation().state as Expected | null;
  const [expected] = useState(() => ({
    email: passed?.email ?? query.get('userId')?.match(/.+@.+/)?.[0],
    name: passed?.name ?? query.get('name')?.slice(0, 100),
  }));
  useEffect(() => {
    const rest = [...query].filter(([key]) => key !== 'userId' && key !== 'name');
    if (rest.length < [...query].length) setQuery(rest, { replace: true });
  }, [query, setQuery]);
  return expected;
}

function Forms({ redirectTo }: { redirectTo?: string }) {
  const { pathname, key } = useLocation();
  const [query, setQuery] = useSearchParams();
  const { email, name } = useExpected();
  // It belongs to this visit, so that any link to either form brings the forms back.
  const [sent, setSent] = useState<{ key: string; to: string }>();
  const tab = (query.get('tab') ?? pathname.slice(1)) === 'register' ? 'register' : 'login';

  if (sent?.key === key) {
    return (
      <Panel
        icon={MailCheck}
        tone="success"
        title="Registration submitted"
        lead="If this email is available, a verification link has been sent to your email address."
        footer={
          <Link to={withRedirect('/login', redirectTo)} className="link">
            Go to Login
          </Link>
        }
      >
        <p className="text-muted">
          Open the message sent to <Strong>{sent.to}</Strong> within 24 hours. If you cannot see it,
          look in your junk folder.
        </p>
        <ResendButton email={sent.to} />
      </Panel>
    );
  }

  const onSent = (to: string) => setSent({ key, to });
  const greeting = name ? `Welcome, ${name}` : 'Welcome back';
  return (
    <Panel
      title={tab === 'login' ? 'Log In' : 'Sign Up'}
      lead={
        tab === 'login'
          ? `${greeting}. Enter your details to continue.`
          : 'An account is free, and takes a minute.'
      }
      footer={
        <>
          No work email?{' '}
          <Link to={CARD_PATH} className="link">
            Sign in with a card
          </Link>
        </>
      }
    >
      <SignInNotice />
      <Tabs
        fill
        label="Log in or sign up"
        value={tab}
        onChange={(tab) => setQuery({ tab, ...(redirectTo && { redirectTo }) }, { replace: true })}
        tabs={[
          {
            value: 'login',
            label: 'Log In',
            content: <LoginForm email={email} redirectTo={redirectTo} />,
          },
          {
            value: 'register',
            label: 'Sign Up',
            content: <RegisterForm redirectTo={redirectTo} onSent={onSent} />,
          },
        ]}
      />
    </Panel>
  );
}

/** Both /login and /register. */
export function Login() {
  const navigate = useNavigate();
  const redirectTo = useRedirectTo();
  return (
    <SignInSteps
      redirectTo={redirectTo}
      signedOut={<Forms redirectTo={redirectTo} />}
      signedIn={({ role }) => <Navigate to={redirectTo ?? LANDING[role]} replace />}
      onLater={() => void navigate('/')}
    />
  );
}
