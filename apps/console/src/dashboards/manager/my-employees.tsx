import { Button } from '@cybershield/ui';
import { List } from '../../kit/dashboard/list';
import { COLUMNS } from '../../people/members/columns';
import { unlink } from '../../people/members/team-actions';
import { UnlinkButton } from '../../people/members/unlink-button';
import { TeamPicker } from '../../people/teams/team-picker';
import { useTeam } from './use-team';

const { name, role, department, status, added } = COLUMNS;

export function MyEmployees() {
  const { team, start, dialogs, managerColumn, filters, moreActions } = useTeam(
    'No linked employees found',
  );
  return (
    <>
      <TeamPicker />
      <List
        {...team}
        label="My employees"
        columns={[
          name,
          { ...role, sort: undefined, isMinor: true },
          department,
          ...managerColumn,
          status,
          added,
        ]}
        failure="Failed to load employees"
        tools={filters}
        actions={(member) => <UnlinkButton member={member} start={start} />}
        bulk={
          <>
            <Button
              variant="secondary"
              size="sm"
              onClick={() => start(unlink(team.selection.people))}
            >
              Unlink
            </Button>
            {moreActions}
          </>
        }
      />
      {dialogs}
    </>
  );
}
