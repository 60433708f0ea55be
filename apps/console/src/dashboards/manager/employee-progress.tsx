import { Button, Menu } from '@cybershield/ui';
import { useState } from 'react';
import { List } from '../../kit/dashboard/list';
import { COLUMNS } from '../../people/members/columns';
import { ProgressFilter } from '../../people/members/progress';
import { CourseResets } from '../../people/members/course-resets';
import type { Member } from '../../people/members/member';
import { resetProgress } from '../../people/members/team-actions';
import { TeamPicker } from '../../people/teams/team-picker';
import { TeamReset } from './team-reset';
import { useTeam } from './use-team';

export function EmployeeProgress() {
  const { team, start, dialogs, managerColumn, filters, moreActions } =
    useTeam('No progress data found');
  const [scheduling, setScheduling] = useState<Member | null>(null);
  return (
    <>
      <TeamReset />
      <TeamPicker />
      <List
        {...team}
        label="Employee progress"
        columns={[
          COLUMNS.name,
          ...managerColumn,
          COLUMNS.progress,
          COLUMNS.status,
          COLUMNS.lastActive,
        ]}
        failure="Failed to load team progress"
        tools={
          <>
            <ProgressFilter list={team.list} />
            {filters}
          </>
        }
        actions={(member) => (
          <Menu
            label={`Actions for ${member.name}`}
            items={[
              { label: 'Set auto-reset', onSelect: () => setScheduling(member) },
              {
                label: 'Reset progress',
                danger: true,
                onSelect: () => start(resetProgress([member])),
              },
            ]}
          />
        )}
        bulk={
          <>
            <Button
              variant="secondary"
              size="sm"
              onClick={() => start(resetProgress(team.selection.people))}
            >
              Reset progress
            </Button>
            {moreActions}
          </>
        }
      />
      {scheduling && <CourseResets person={scheduling} onClose={() => setScheduling(null)} />}
      {dialogs}
    </>
  );
}
