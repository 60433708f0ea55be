import { useSite } from '@cybershield/site';
import { Button, ButtonLink, ConfirmDialog, toast } from '@cybershield/ui';
import { CircleCheck, MailCheck, TriangleAlert, Users } from 'lucide-react';
import { useNavigate } from 'react-router';
import { api } from '../../kit/api/client';
import { codeOf, messageOf } from '../../kit/api/errors';
import { useAction } from '../../kit/api/queries';
import { signOut } from '../../session/actions';
import { useRedirectTo, withRedirect } from '../../session/paths';
import { useSessionState } from '../../session/store';
import { Panel, Strong } from '../sign-in/panel';
import { GoToLogin, RequestLink } from './request-link';
import { isBadLink, useLink } from './use-link';

function VerificationError({ error, onRetry }: { error: unknown; onRetry: () => void }) {
  const { contactEmail } = useSite().operator;
  const code = codeOf(error);
  const advice = code === 'LINK_USED' ? 'If it was you who used it, you can log in now.' : '';
  return (
    <Panel
      icon={TriangleAlert}
      tone="warning"
      title="Verification Error"
      lead={`${messageOf(error)} ${advice}`}
      footer={<GoToLogin />}
    >
      {isBadLink(code) ? (
        <RequestLink kind="verification" />
      ) : (
        <Button onClick={onRetry}>Try again</Button>
      )}
      <p className="text-sm text-muted">
        If this keeps happening, please contact{' '}
        {contactEmail ? (
          <a href={`mailto:${contactEmail}`} className="link">
            {contactEmail}
          </a>
        ) : (
          'support'
        )}
        .
      </p>
    </Panel>
  );
}

/** Mail scanners open links, so only the button here uses one. */
export function Verification() {
  const navigate = useNavigate();
  const login = withRedirect('/login', useRedirectTo());
  const { session } = useSessionState();
  const { token, link } = useLink('verify-email');
  const someoneElse = session && session.account.email !== link.data?.email && session.account;

  const verify = useAction(
    async () => {
      if (someoneElse) {
        toast.info('Signing out to verify new account...');
        await signOut();
      }
      await api.post('/api/v1/auth/verify-email', { body: { token } });
    },
    { success: 'Email verified successfully!' },
  );

  if (verify.isPending) return <Panel icon="busy" title="Verifying Account..." />;
  if (verify.isSuccess) {
    return (
      <Panel
        icon={CircleCheck}
        tone="success"
        title="Account Verified!"
        lead="Thank you. You can now log in."
      >
        <ButtonLink to={login} state={link.data} replace>
          Go to Login
        </ButtonLink>
      </Panel>
    );
  }
  if (verify.error)
    return <VerificationError error={verify.error} onRetry={() => verify.mutate()} />;
  if (link.error)
    return <VerificationError error={link.error} onRetry={() => void link.refetch()} />;
  if (!link.data) return <Panel icon="busy" title="Checking Session..." />;

  const { name, email } = link.data;
  if (someoneElse) {
    const cancel = () => {
      toast.info('Verification cancelled');
      void navigate('/profile');
    };
    return (
      <Panel
        icon={Users}
        tone="warning"
        title="Account Conflict"
        lead="This link is for another account."
      >
        <ConfirmDialog
          open
          title="Account Conflict Detected"
          description={
            <>
              You are currently logged in as <Strong>{someoneElse.name}</Strong>. You must sign out
              to verify <Strong>{name}</Strong> ({email}).
            </>
          }
          confirmLabel="Sign Out & Verify"
          onConfirm={() => verify.mutate()}
          onClose={cancel}
        />
      </Panel>
    );
  }
  const lead = (
    <>
      Hello {name}. Confirm that <Strong>{email}</Strong> is your address.
    </>
  );
  return (
    <Panel icon={MailCheck} title="Verify your email" lead={lead}>
      <Button onClick={() => verify.mutate()}>Verify my email</Button>
    </Panel>
  );
}
