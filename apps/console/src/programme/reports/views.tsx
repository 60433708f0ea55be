import { ChartNoAxesColumn, ListChecks } from 'lucide-react';
import { useSearchParams } from 'react-router';
import { SectionLinks } from '../../kit/dashboard/section-links';
import { GroupFilter, LabelFilter } from '../../people/groups/filters';
import { TeamPicker } from '../../people/teams/team-picker';
import { Completion } from './completion';
import { Scores } from './scores';
import { toQuery } from './statuses';
import { useReport } from './use-report';

const SECTIONS = [
  { id: 'completion', label: 'Completion', icon: ChartNoAxesColumn, Screen: Completion },
  { id: 'scores', label: 'Scores', icon: ListChecks, Screen: Scores },
] as const;

export function ReportViews() {
  const [params] = useSearchParams();
  const { list, among } = useReport();
  const team = params.get('team');
  const pathOf = (section: string) =>
    `?${toQuery({ tab: 'reports', section, team: team ?? undefined, ...among })}`;
  const { id, Screen } = SECTIONS.find(({ id }) => id === params.get('section')) ?? SECTIONS[0];
  return (
    <>
      <div className="mb-4 flex flex-wrap items-center justify-between gap-4 *:mb-0!">
        <SectionLinks label="Reports" sections={SECTIONS} current={id} pathOf={pathOf} />
        <div className="flex flex-[1_1_18rem] flex-wrap justify-end gap-2 empty:hidden">
          <GroupFilter list={list} />
          <LabelFilter list={list} name="location" />
        </div>
      </div>
      <TeamPicker hasDepth={id === 'completion'} />
      <Screen />
    </>
  );
}
