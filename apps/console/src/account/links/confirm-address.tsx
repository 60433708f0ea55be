import { Button, ButtonLink } from '@cybershield/ui';
import { useQuery } from '@tanstack/react-query';
import { CircleCheck, MailCheck, TriangleAlert } from 'lucide-react';
import { api } from '../../kit/api/client';
import { messageOf } from '../../kit/api/errors';
import { useAction } from '../../kit/api/queries';
import { refreshSession } from '../../session/actions';
import { useSession } from '../../session/guard';
import { Panel, Strong } from '../sign-in/panel';
import { READ_ONCE, useToken } from './use-link';

/** Opened from the link that went to the new address, by someone who has logged in with the old one. */
export function ConfirmAddress() {
  const { email: current } = useSession().account;
  const body = { token: useToken() };
  const link = useQuery({
    queryKey: ['address', body.token],
    queryFn: () => api.post('/api/v1/account/address/inspect', { body }),
    ...READ_ONCE,
  });
  const confirm = useAction(async () => {
    await api.post('/api/v1/account/address/confirm', { body });
    await refreshSession();
  });
  const error = confirm.error ?? link.error;
  const onward = <ButtonLink to="/profile">Go to your profile</ButtonLink>;

  if (error) {
    return (
      <Panel
        icon={TriangleAlert}
        tone="warning"
        title="This link changed nothing"
        lead={messageOf(error)}
      >
        {onward}
      </Panel>
    );
  }
  if (!link.data) return <Panel icon="busy" title="Checking the link..." />;
  const email = <Strong>{link.data.email}</Strong>;
  if (confirm.isSuccess) {
    const lead = <>From now on, log in as {email}. Your password is the same.</>;
    return (
      <Panel icon={CircleCheck} tone="success" title="Your address has been changed" lead={lead}>
        {onward}
      </Panel>
    );
  }
  const lead = (
    <>
      You will log in as {email}, in place of <Strong>{current}</Strong>. Go on only if the new
      mailbox is yours, since whoever reads it can reset your password.
    </>
  );
  return (
    <Panel icon={MailCheck} title="Confirm your new address" lead={lead}>
      <Button busy={confirm.isPending} onClick={() => confirm.mutate()}>
        Use this address
      </Button>
      <ButtonLink to="/profile" variant="secondary">
        Keep my current address
      </ButtonLink>
    </Panel>
  );
}
