import { FileCheck, History, Users, ChartNoAxesColumn } from 'lucide-react';
import { useGet } from '../../kit/api/queries';
import { Guide, type Topic } from '../../kit/dashboard/guide';
import { StatCard, StatCards } from '../../kit/dashboard/stat-card';
import { useHasLapsed } from '../../people/members/lapse';
import { peopleIn, ProgressCards, UNKNOWN } from '../../people/members/progress-cards';
import { AdminAttention } from './attention';

const TOPICS: Topic[] = [
  [
    Users,
    'Look someone up',
    'Choose a name under Users to see every module, score, attempt and certificate. Filter by status to find people who have left.',
  ],
  [
    ChartNoAxesColumn,
    'See who is behind',
    'Assignments shows what was asked, and Reports who has done it. Each report can be saved as CSV.',
  ],
  [
    FileCheck,
    'Take the evidence away',
    'Evidence makes one zip file for any dates: a summary, the records, the certificates and the syllabus.',
  ],
  [
    History,
    'Check who changed what',
    'Audit Trail lists every change and login. Your account is read-only, so ask an admin to change anything.',
  ],
];

export function ViewerOverview() {
  const figures = useGet('/api/v1/organisation').data?.figures;
  return (
    <>
      <StatCards>
        <ProgressCards figures={figures} tab="users" />
        <StatCard label="Learners" value={figures?.people ?? UNKNOWN} to={peopleIn('users')}>
          active or invited
        </StatCard>
      </StatCards>
      {!useHasLapsed() && <AdminAttention />}
      <Guide title="Viewer guide" topics={TOPICS} />
    </>
  );
}
