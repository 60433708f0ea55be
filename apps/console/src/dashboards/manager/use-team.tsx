import { PROGRESS_STATUSES } from '@cybershield/core';
import { ButtonLink } from '@cybershield/ui';
import { Users } from 'lucide-react';
import { useGet } from '../../kit/api/queries';
import { STEADY } from '../../kit/dashboard/list';
import { usePeopleAction, type PeopleAction } from '../../kit/dashboard/people-action';
import { useSelection } from '../../kit/dashboard/selection';
import { useList } from '../../kit/dashboard/use-list';
import { COLUMNS, SORTS } from '../../people/members/columns';
import { ORDERS, type Member } from '../../people/members/member';
import { useTeamChoice, useTeamPlace } from '../../people/teams/use-team-choice';

/** What both lists of the people beneath a manager need. Spread `team` on a `List`. */
export function useTeam(emptyTitle: string) {
  const list = useList({ filters: { progress: PROGRESS_STATUSES, sort: SORTS, order: ORDERS } });
  const { filter, isDirect } = useTeamChoice();
  const hasLevels = Boolean(useTeamPlace().data?.teams.length) && !isDirect;
  const query = useGet('/api/v1/team/members', {
    params: { query: { ...list.query, ...filter } },
    query: STEADY,
  });
  const selection = useSelection<Member>();
  const { start, dialogs } = usePeopleAction();
  const empty = {
    icon: Users,
    title: emptyTitle,
    children: 'Take on employees who have no manager, or ask your admin to assign some.',
    actions: <ButtonLink to="?tab=assign">Assign Employees</ButtonLink>,
  };
  return {
    team: { list, query, selection, empty, search: 'Search employees' },
    start: (action: PeopleAction) => start({ ...action, onDone: selection.drop }),
    dialogs,
    /** Worth a column only where there is more than one. */
    managerColumn: hasLevels ? [COLUMNS.manager] : [],
  };
}
