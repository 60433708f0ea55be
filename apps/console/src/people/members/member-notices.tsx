import { Alert, Button } from '@cybershield/ui';
import { api } from '../../kit/api/client';
import { useAction } from '../../kit/api/queries';
import { formatDate } from '../../kit/dashboard/dates';
import { useSession } from '../../session/guard';
import type { Member, MemberRecord } from './member';

function Leaver({ member: { leftAt }, erasure }: MemberRecord) {
  return (
    <Alert title="Deactivated" tone={erasure?.isNotified ? 'warning' : undefined} className="mb-6">
      {leftAt && `They left on ${formatDate(leftAt)}. `}
      They have no access and take no seat. Their record and certificates are kept
      {!erasure && '.'}
      {erasure?.isNotified && ` until ${formatDate(erasure.on)}, when they will be erased.`}
      {erasure?.isNotified === false &&
        ` until ${formatDate(erasure.on)} at least, then erased. Admins are emailed 30 days or more before.`}
    </Alert>
  );
}

function ProposedAddress({ id: memberId, proposedEmail, email }: Member) {
  const isAdmin = useSession().role === 'admin';
  const withdraw = useAction(
    () =>
      api.delete('/api/v1/members/{memberId}/proposed-address', { params: { path: { memberId } } }),
    { success: 'New address withdrawn', failure: 'Failed to withdraw the address' },
  );
  return (
    <Alert title="A new address is waiting to be confirmed" className="mb-6">
      <p className="wrap-anywhere">
        A link has gone to {proposedEmail}. Until they confirm it, they log in as {email}.
      </p>
      {isAdmin && (
        <Button
          variant="secondary"
          size="sm"
          className="mt-3"
          busy={withdraw.isPending}
          onClick={() => withdraw.mutate()}
        >
          Withdraw
        </Button>
      )}
    </Alert>
  );
}

/** What is about to happen to someone, or has. */
export function MemberNotices({ record }: { record: MemberRecord }) {
  const { member, today } = record;
  const { status, startsOn, endsOn, role, proposedEmail } = member;
  if (status === 'deactivated') return <Leaver {...record} />;
  return (
    <>
      {startsOn && startsOn > today && (
        <Alert title={`Starts on ${formatDate(startsOn)}`} className="mb-6">
          Until then nothing is asked of them, and they are sent nothing.
          {status === 'invited' && ' An invitation that has not gone yet goes on that day.'}
        </Alert>
      )}
      {endsOn && endsOn < today && (
        <Alert tone="warning" title="Their end date has passed" className="mb-6">
          They will be deactivated within a few minutes
          {role === 'admin' && ', or once there is another admin if they are the only one'}.
        </Alert>
      )}
      {proposedEmail && <ProposedAddress {...member} />}
    </>
  );
}
