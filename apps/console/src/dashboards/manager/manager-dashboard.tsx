import { Alert } from '@cybershield/ui';
import { Loaded } from '../../kit/api/loaded';
import { useGet } from '../../kit/api/queries';
import { StatCard, StatCards } from '../../kit/dashboard/stat-card';
import { LapseNotice, useHasLapsed } from '../../people/members/lapse';
import { peopleIn, ProgressCards, UNKNOWN } from '../../people/members/progress-cards';
import { TeamOverview } from '../../people/teams/team-overview';
import { ReminderList } from '../../programme/reminders/reminder-list';
import { Evidence } from '../../programme/reports/evidence';
import { Reports } from '../../programme/reports/reports';
import { useSession } from '../../session/guard';
import { NeedsAttention, useOverdueCheck } from '../attention';
import { CARDS_SCREEN } from '../cards-screen';
import { DashboardPage, type Screen } from '../navigation/dashboard-page';
import { AssignToMe } from './assign-to-me';
import { EmployeeProgress } from './employee-progress';
import { ManagerGuide } from './manager-guide';
import { MyEmployees } from './my-employees';

function Summary() {
  const query = useGet('/api/v1/team');
  const figures = query.data?.figures;
  return (
    <>
      {query.isError && (
        <Loaded query={query} failure="Failed to load dashboard statistics">
          {() => null}
        </Loaded>
      )}
      <StatCards>
        <ProgressCards figures={figures} tab="progress" />
        <StatCard label="Employees" value={figures?.people ?? UNKNOWN} to={peopleIn('employees')}>
          beneath you
        </StatCard>
      </StatCards>
    </>
  );
}

const Attention = () => <NeedsAttention checks={[useOverdueCheck()]} />;

const Overview = () => (
  <>
    <Summary />
    <Attention />
    <ManagerGuide />
  </>
);

const SCREENS: Record<string, Screen> = {
  overview: { content: <Overview /> },
  employees: {
    content: (
      <>
        <Summary />
        <MyEmployees />
      </>
    ),
  },
  progress: { content: <EmployeeProgress /> },
  teams: { content: <TeamOverview /> },
  'reminder-list': { content: <ReminderList /> },
  assign: { content: <AssignToMe /> },
  cards: CARDS_SCREEN,
  reports: { content: <Reports /> },
  evidence: { content: <Evidence /> },
};

export function ManagerDashboard() {
  const { role } = useSession();
  const hasLapsed = useHasLapsed();
  return (
    <DashboardPage screens={SCREENS}>
      <LapseNotice />
      {role === 'admin' && !hasLapsed && (
        <Alert className="mb-6">
          You are viewing this page as an admin with manager capabilities. It shows the people
          beneath you.
        </Alert>
      )}
    </DashboardPage>
  );
}
