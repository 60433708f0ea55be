import { Alert, ButtonLink } from '@cybershield/ui';
import { useSearchParams } from 'react-router';
import { useSession } from '../../session/guard';

export const useHasLapsed = () => useSession().member?.isEntitled === false;

export function LapseNotice() {
  const isAdmin = useSession().role === 'admin';
  const isThere = useSearchParams()[0].get('tab') === 'account';
  if (!useHasLapsed()) return null;
  const renew = isAdmin && !isThere && (
    <ButtonLink to="/dashboard/admin?tab=account" size="sm">
      See how to renew
    </ButtonLink>
  );
  return (
    <Alert tone="warning" title="Access changed" actions={renew} className="mb-6">
      Your organisation’s subscription has ended, so courses, auto-resets and most changes are
      paused. Records and certificates are kept.{' '}
      {isAdmin ? 'Renewing restores everything.' : 'Your admin can renew it.'}
    </Alert>
  );
}
