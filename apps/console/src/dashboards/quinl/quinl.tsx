import { Badge, Loading, PageHeader } from '@cybershield/ui';
import { ShieldCheck } from 'lucide-react';
import { lazy, Suspense } from 'react';
import { UrlTabs } from '../../kit/dashboard/url-tabs';
import { useSession } from '../../session/guard';
import { AdminAccounts } from './admin-accounts';
import { CreateUser } from './create-user';
import { Quotes } from './quotes';
import { SendVerification } from './send-verification';
import { SystemSettings } from './settings/system-settings';
import { Stats } from './stats';
import { UserManagement } from './user-management';

// The chart library outweighs the rest of the dashboard.
const Analytics = lazy(async () => ({ default: (await import('./analytics')).Analytics }));

const TABS = [
  { value: 'users', label: 'User Management', content: <UserManagement /> },
  { value: 'create', label: 'Create User', content: <CreateUser /> },
  { value: 'verification', label: 'Send Verification', content: <SendVerification /> },
  { value: 'admins', label: 'Admin Accounts', content: <AdminAccounts /> },
  { value: 'quotes', label: 'Quotes', content: <Quotes /> },
  {
    value: 'analytics',
    label: 'Analytics',
    content: (
      <Suspense fallback={<Loading />}>
        <Analytics />
      </Suspense>
    ),
  },
  { value: 'settings', label: 'System Settings', content: <SystemSettings /> },
];

export function Quinl() {
  const { account } = useSession();
  return (
    <div className="page pb-16">
      <PageHeader
        title="Master Dashboard"
        description={`Welcome, ${account.firstName}. This covers every organisation.`}
        actions={
          <Badge tone="info" className="tracking-wide">
            <ShieldCheck />
            QUINL ACCESS
          </Badge>
        }
      />
      <Stats />
      <UrlTabs label="Master dashboard" tabs={TABS} />
    </div>
  );
}
