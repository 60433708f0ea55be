import type { Tab } from '@cybershield/ui';
import { Assignments } from '../../programme/assignments/assignments';
import { Branding } from '../../organisation/branding/branding';
import { ImportTab } from '../../people/imports/import-tab';
import { Integrations } from '../../integrations/integrations';
import { Reminders } from '../../programme/reminders/reminders';
import { Reports } from '../../programme/reports/reports';
import { AuditTrail } from '../../organisation/security/audit-trail';
import { AdminGuide } from './admin-guide';
import { AssignEmployees } from './assign-employees';
import { CreateUsers } from './create-users';
import { ManageAccount } from './manage-account';
import { ManageUsers } from './manage-users';
import { SendLinks } from './send-links';
import { TeamOverview } from './team-overview';

export const ADMIN_TABS: Tab[] = [
  { value: 'create', label: 'Create Users', content: <CreateUsers /> },
  { value: 'import', label: 'Import', content: <ImportTab /> },
  { value: 'users', label: 'Manage Users', content: <ManageUsers /> },
  { value: 'teams', label: 'Team Overview', content: <TeamOverview /> },
  { value: 'assign', label: 'Assign Employees', content: <AssignEmployees /> },
  {
    value: 'verification',
    label: 'Send Verification Link',
    short: 'Verification',
    content: <SendLinks />,
  },
  { value: 'account', label: 'Manage Account', short: 'Account', content: <ManageAccount /> },
  { value: 'assignments', label: 'Assignments', content: <Assignments /> },
  { value: 'reminders', label: 'Reminders', content: <Reminders /> },
  { value: 'reports', label: 'Reports', content: <Reports /> },
  { value: 'branding', label: 'Branding', content: <Branding /> },
  { value: 'integrations', label: 'Integrations', content: <Integrations /> },
  { value: 'audit', label: 'Audit Trail', content: <AuditTrail /> },
  { value: 'overview', label: 'Overview', content: <AdminGuide /> },
];

/** The server still gives records, and lets keys be revoked. */
export const OPEN_IN_A_LAPSE = ['users', 'account', 'reports', 'integrations', 'audit', 'overview'];
