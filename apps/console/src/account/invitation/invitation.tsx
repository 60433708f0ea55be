import { Alert, Button, toast } from '@cybershield/ui';
import { useQuery } from '@tanstack/react-query';
import { MailOpen, TriangleAlert } from 'lucide-react';
import { useNavigate, useSearchParams } from 'react-router';
import { z } from 'zod';
import { api, type Reply } from '../../kit/api/client';
import { codeOf, messageOf } from '../../kit/api/errors';
import { Form, Submit } from '../../kit/forms/form';
import { NewPasswordFields, Username, withNewPassword } from '../../kit/forms/new-password';
import { useApiForm } from '../../kit/forms/use-api-form';
import { GoToLogin, RequestLink } from '../links/request-link';
import { isBadLink } from '../links/use-link';
import { logOut, refreshSession } from '../../session/actions';
import { setNotice, useSessionState } from '../../session/store';
import { Panel, Strong } from '../sign-in/panel';

type Offer = Reply<'post', '/api/v1/auth/inspect-invitation'>;

/** No longer than the server will look at. */
const LONGEST_TOKEN = 500;

const CHOOSING = withNewPassword({});
const NOT_CHOOSING = z.object({ password: z.string(), confirmation: z.string() });

const LOG_IN_WITH: Record<Offer['password'], string> = {
  new: 'Log in with the password that you have just chosen.',
  temporary: 'Log in with the temporary password that you were given, then choose your own.',
  existing: 'Log in with the password that you already use here.',
};

const TITLES: Partial<Record<string, string>> = {
  LINK_USED: 'Invitation already accepted',
  LINK_EXPIRED: 'Invitation expired',
  LINK_INVALID: 'Invalid invitation link',
};

function BadInvitation({ error, onRetry }: { error: unknown; onRetry?: () => void }) {
  const code = codeOf(error);
  const advice =
    code === 'LINK_USED'
      ? 'If it was you who used it, you can log in now.'
      : 'If you are still invited, we can send you a new one.';
  return (
    <Panel
      icon={TriangleAlert}
      tone="warning"
      title={TITLES[code ?? ''] ?? 'We could not check your link'}
      lead={`${messageOf(error)} ${isBadLink(code) ? advice : ''}`}
      footer={<GoToLogin />}
    >
      {!isBadLink(code) && <Button onClick={onRetry}>Try again</Button>}
      {isBadLink(code) && code !== 'LINK_USED' && <RequestLink kind="verification" />}
    </Panel>
  );
}

function Accept({ token, offer }: { token: string; offer: Offer }) {
  const navigate = useNavigate();
  const { session } = useSessionState();
  const { name, email, organisationName } = offer;
  const chooses = offer.password === 'new';
  const someoneElse = session?.account.email === email ? undefined : session?.account;

  const form = useApiForm({
    schema: chooses ? CHOOSING : NOT_CHOOSING,
    defaultValues: { password: '', confirmation: '' },
    async send({ password }) {
      // Nobody's session ends for an invitation that turns out to be refused.
      await api.post('/api/v1/auth/accept-invitation', {
        body: { token, password: chooses ? password : undefined },
      });
      if (someoneElse) await logOut();
      else if (session) await refreshSession();
      const title = `You have joined ${organisationName}`;
      if (session && !someoneElse) toast.success(title);
      else setNotice({ tone: 'success', title, text: LOG_IN_WITH[offer.password] });
      await navigate('/login', { replace: true, state: { email, name } });
    },
  });
  if (isBadLink(codeOf(form.failure))) return <BadInvitation error={form.failure} />;

  const lead = (
    <>
      Hello {name}. You have been invited to security training, as <Strong>{email}</Strong>.
    </>
  );
  return (
    <Panel icon={MailOpen} title={`Join ${organisationName}`} lead={lead}>
      {someoneElse && (
        <Alert tone="warning" title="This invitation is for another account">
          You are currently logged in as <Strong>{someoneElse.name}</Strong>. Accepting it signs you
          out.
        </Alert>
      )}
      <Form form={form} failureTitle="Failed to accept the invitation">
        {chooses ? (
          <>
            <Username value={email} />
            <NewPasswordFields form={form} label="Password" />
          </>
        ) : (
          (!session || someoneElse) && <p>Accept it first. {LOG_IN_WITH[offer.password]}</p>
        )}
        <p className="text-sm text-muted">
          Admins and your manager at {organisationName} will see your training progress.
        </p>
        <Submit form={form}>{someoneElse ? 'Sign Out & Accept' : 'Accept invitation'}</Submit>
      </Form>
    </Panel>
  );
}

/** Mail scanners open links, so only the button here uses one. */
export function Invitation() {
  const token = (useSearchParams()[0].get('token') ?? '').slice(0, LONGEST_TOKEN);
  const link = useQuery({
    queryKey: ['invitation', token],
    queryFn: () => api.post('/api/v1/auth/inspect-invitation', { body: { token } }),
    // Asked again after the page had used it, the server would call it used.
    meta: { isReadOnce: true },
    refetchOnWindowFocus: false,
    gcTime: 0,
  });
  if (link.error) return <BadInvitation error={link.error} onRetry={() => void link.refetch()} />;
  if (!link.data) return <Panel icon="busy" title="Checking your invitation..." />;
  return <Accept token={token} offer={link.data} />;
}
