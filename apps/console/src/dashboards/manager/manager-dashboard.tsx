import { Alert, PageHeader, type Tab } from '@cybershield/ui';
import { Loaded } from '../../kit/api/loaded';
import { useGet } from '../../kit/api/queries';
import { StatCard, StatCards } from '../../kit/dashboard/stat-card';
import { UrlTabs } from '../../kit/dashboard/url-tabs';
import { LapseNotice, useHasLapsed, useOpenTabs } from '../../people/members/lapse';
import { peopleIn, ProgressCards, UNKNOWN } from '../../people/members/progress-cards';
import { Reports } from '../../programme/reports/reports';
import { useSession } from '../../session/guard';
import { AssignToMe } from './assign-to-me';
import { EmployeeProgress } from './employee-progress';
import { ManagerGuide } from './manager-guide';
import { MyEmployees } from './my-employees';

const MANAGER_TABS: Tab[] = [
  { value: 'employees', label: 'My Employees', content: <MyEmployees /> },
  { value: 'progress', label: 'Employee Progress', content: <EmployeeProgress /> },
  { value: 'assign', label: 'Assign Employees', content: <AssignToMe /> },
  { value: 'reports', label: 'Reports', content: <Reports /> },
  { value: 'overview', label: 'Overview', content: <ManagerGuide /> },
];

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
          linked to you
        </StatCard>
      </StatCards>
    </>
  );
}

export function ManagerDashboard() {
  const { role, member } = useSession();
  const hasLapsed = useHasLapsed();
  const tabs = useOpenTabs(MANAGER_TABS, ['overview']);
  return (
    <div className="page pb-16">
      <PageHeader title="Manager Dashboard" description={member?.organisationName} />
      <LapseNotice />
      {role === 'admin' && !hasLapsed && (
        <Alert className="mb-6">
          You are viewing this page as an admin with manager capabilities. It shows the employees
          assigned to you.
        </Alert>
      )}
      {!hasLapsed && <Summary />}
      <section id="tabs">
        <UrlTabs label="Manager tasks" tabs={tabs} />
      </section>
    </div>
  );
}
