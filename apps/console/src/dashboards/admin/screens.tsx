import { Assignments } from '../../programme/assignments/assignments';
import { Branding } from '../../organisation/branding/branding';
import { CARDS_SCREEN } from '../cards-screen';
import { GroupsPage } from '../../people/groups/groups-page';
import { ImportTab } from '../../people/imports/import-tab';
import { Integrations } from '../../integrations/integrations';
import { Reminders } from '../../programme/reminders/reminders';
import { Reports } from '../../programme/reports/reports';
import { AuditTrail } from '../../organisation/security/audit-trail';
import { Evidence } from '../../programme/reports/evidence';
import { MissingLinksNotice } from '../../programme/reminders/missing-links';
import { TeamOverview } from '../../people/teams/team-overview';
import { ReminderList } from '../../programme/reminders/reminder-list';
import type { Screen } from '../navigation/dashboard-page';
import { AssignEmployees } from './assign-employees';
import { CreateUsers } from './create-users';
import { ManageAccount } from './manage-account';
import { ManageUsers } from './manage-users';
import { Overview } from './overview';
import { SendLinks } from './send-links';
import { ViewerOverview } from './viewer-overview';

export const ADMIN_SCREENS: Record<string, Screen> = {
  overview: { content: <Overview /> },
  users: { content: <ManageUsers /> },
  create: { content: <CreateUsers /> },
  import: { content: <ImportTab /> },
  groups: { content: <GroupsPage /> },
  teams: { content: <TeamOverview /> },
  assign: { content: <AssignEmployees /> },
  verification: { content: <SendLinks /> },
  cards: CARDS_SCREEN,
  assignments: {
    content: (
      <>
        <MissingLinksNotice />
        <Assignments />
      </>
    ),
  },
  reminders: {
    content: (
      <>
        <MissingLinksNotice />
        <Reminders />
      </>
    ),
  },
  'reminder-list': { content: <ReminderList /> },
  reports: { content: <Reports /> },
  evidence: { content: <Evidence /> },
  audit: { content: <AuditTrail /> },
  branding: { content: <Branding /> },
  integrations: { content: <Integrations /> },
  account: { content: <ManageAccount /> },
};

export const VIEWER_SCREENS = { ...ADMIN_SCREENS, overview: { content: <ViewerOverview /> } };
