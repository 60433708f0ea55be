import { Button } from '@cybershield/ui';
import { ShieldCheck } from 'lucide-react';
import { useAction } from '../../kit/api/queries';
import type { Session } from '../../session/store';
import { CancelLogin } from '../sign-in/cancel-login';
import { SignInNotice } from '../sign-in/notice';
import { Panel } from '../sign-in/panel';
import { beginEnrolment, SET_UP, SetUp } from './set-up';

interface EnrolProps {
  session: Session;
  onEnrolled: (recoveryCodes: string[]) => void;
  onLater: () => void;
}

/** The prompt, and then the set-up, for someone whose role needs MFA. */
export function Enrol({ session, onEnrolled, onLater }: EnrolProps) {
  const begin = useAction(() => beginEnrolment(), { failure: 'Failed to set up MFA' });
  const footer = <CancelLogin email={session.account.email} />;
  if (begin.data) {
    return (
      <Panel title={SET_UP.title} lead={SET_UP.text} footer={footer}>
        <SetUp enrolment={begin.data} onEnrolled={onEnrolled} />
      </Panel>
    );
  }
  return (
    <Panel
      icon={ShieldCheck}
      title="Protect your account"
      lead="Your account can see and change other people’s records, so it needs multi-factor authentication (MFA): a code from your phone as well as your password."
      footer={footer}
    >
      <SignInNotice />
      <div className="flex flex-col gap-2">
        <Button busy={begin.isPending} onClick={() => begin.mutate()}>
          Set up now
        </Button>
        <Button variant="secondary" onClick={onLater}>
          Set up later
        </Button>
      </div>
      <p className="text-sm text-muted">Until it is set up, you can see only our public pages.</p>
    </Panel>
  );
}
