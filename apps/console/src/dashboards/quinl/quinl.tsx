import { Badge } from '@cybershield/ui';
import { ShieldCheck } from 'lucide-react';
import { lazy } from 'react';
import { useSession } from '../../session/guard';
import { DashboardPage, type Screen } from '../navigation/dashboard-page';
import { AdminAccounts } from './admin-accounts';
import { CreateUser } from './create-user';
import { Quotes } from './quotes';
import { SendVerification } from './send-verification';
import { SystemSettings } from './settings/system-settings';
import { ActiveUsersDialog, Stats } from './stats';
import { UserManagement } from './user-management';

// The chart library outweighs the rest of the dashboard.
const Analytics = lazy(async () => ({ default: (await import('./analytics')).Analytics }));

const screensFor = (firstName: string): Record<string, Screen> => ({
  users: {
    description: `Welcome, ${firstName}. This covers every organisation.`,
    content: (
      <>
        <Stats />
        <UserManagement />
      </>
    ),
  },
  create: { content: <CreateUser /> },
  verification: { content: <SendVerification /> },
  admins: { content: <AdminAccounts /> },
  quotes: { content: <Quotes /> },
  analytics: { content: <Analytics /> },
  settings: { content: <SystemSettings /> },
});

const BADGE = (
  <Badge tone="info" className="tracking-wide">
    <ShieldCheck />
    QUINL ACCESS
  </Badge>
);

export const Quinl = () => (
  <DashboardPage screens={screensFor(useSession().account.firstName)} badge={BADGE}>
    <ActiveUsersDialog />
  </DashboardPage>
);
