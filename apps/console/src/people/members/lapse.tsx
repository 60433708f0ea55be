import { Alert } from '@cybershield/ui';
import { useSession } from '../../session/guard';

export const useHasLapsed = () => useSession().member?.isEntitled === false;

export function LapseNotice() {
  const isAdmin = useSession().role === 'admin';
  if (!useHasLapsed()) return null;
  return (
    <Alert tone="warning" title="Access changed" className="mb-6">
      Your organisation’s subscription has ended, so courses and most changes to people are paused.
      Records and certificates are kept, and renewing restores everything.{' '}
      {isAdmin
        ? 'See Manage Account on the admin dashboard. Auto-resets, and their warnings, wait until you renew.'
        : 'Your admin can renew it.'}
    </Alert>
  );
}
