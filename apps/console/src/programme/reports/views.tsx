import { ChartNoAxesColumn, ListChecks } from 'lucide-react';
import { useSearchParams } from 'react-router';
import { SectionLinks } from '../../kit/dashboard/section-links';
import { TeamPicker } from '../../people/teams/team-picker';
import { Completion } from './completion';
import { Scores } from './scores';
import { toQuery } from './statuses';

const SECTIONS = [
  { id: 'completion', label: 'Completion', icon: ChartNoAxesColumn, Screen: Completion },
  { id: 'scores', label: 'Scores', icon: ListChecks, Screen: Scores },
] as const;

export function ReportViews() {
  const [params] = useSearchParams();
  const team = params.get('team');
  const pathOf = (section: string) =>
    `?${toQuery({ tab: 'reports', section, team: team ?? undefined })}`;
  const { id, Screen } = SECTIONS.find(({ id }) => id === params.get('section')) ?? SECTIONS[0];
  return (
    <>
      <SectionLinks label="Reports" sections={SECTIONS} current={id} pathOf={pathOf} />
      <TeamPicker hasDepth={id === 'completion'} />
      <Screen />
    </>
  );
}
