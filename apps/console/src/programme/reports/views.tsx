import { ChartNoAxesColumn, ListChecks } from 'lucide-react';
import { Link, useSearchParams } from 'react-router';
import { SectionLinks } from '../../kit/dashboard/section-links';
import { Completion } from './completion';
import { Scores } from './scores';
import { useReport } from './use-report';

const SECTIONS = [
  { id: 'completion', label: 'Completion', icon: ChartNoAxesColumn, Screen: Completion },
  { id: 'scores', label: 'Scores', icon: ListChecks, Screen: Scores },
] as const;

const pathOf = (section: string) => `?tab=reports&section=${section}`;

export function ReportViews() {
  const [params] = useSearchParams();
  // The server gives an admin the whole organisation's scores and sheets, never one team's.
  if (useReport().team) {
    return (
      <>
        <Completion />
        <p className="mt-4 text-sm text-muted">
          Scores and evidence for everyone are on the{' '}
          <Link to={`/dashboard/admin${pathOf('scores')}`} className="link">
            admin dashboard
          </Link>
          .
        </p>
      </>
    );
  }
  const { id, Screen } = SECTIONS.find(({ id }) => id === params.get('section')) ?? SECTIONS[0];
  return (
    <>
      <SectionLinks label="Reports" sections={SECTIONS} current={id} pathOf={pathOf} />
      <Screen />
    </>
  );
}
