import { PROGRESS_STATUSES } from '@cybershield/core';
import { ButtonLink, Menu } from '@cybershield/ui';
import { Users } from 'lucide-react';
import { useGet } from '../../kit/api/queries';
import { STEADY } from '../../kit/dashboard/list';
import { usePeopleAction, type PeopleAction } from '../../kit/dashboard/people-action';
import { useSelection } from '../../kit/dashboard/selection';
import { useList } from '../../kit/dashboard/use-list';
import { COLUMNS, SORTS } from '../../people/members/columns';
import { ORDERS, type Member } from '../../people/members/member';
import { PEOPLE_FILTERS, PeopleFilters, readMatching } from '../../people/members/people-filters';
import { useSelectionMenu } from '../../people/members/selection-menu';
import { useTeamChoice, useTeamPlace } from '../../people/teams/use-team-choice';

/** What both lists of the people beneath a manager need. Spread `team` on a `List`. */
export function useTeam(emptyTitle: string) {
  const list = useList({
    filters: { ...PEOPLE_FILTERS, progress: PROGRESS_STATUSES, sort: SORTS, order: ORDERS },
  });
  const { filter, isDirect } = useTeamChoice();
  const hasLevels = Boolean(useTeamPlace().data?.teams.length) && !isDirect;
  const query = useGet('/api/v1/team/members', {
    params: { query: { ...list.query, ...filter } },
    query: STEADY,
  });
  const selection = useSelection<Member>();
  const { start, dialogs } = usePeopleAction();
  const more = useSelectionMenu(selection.people, selection.drop);
  const empty = {
    icon: Users,
    title: emptyTitle,
    children: 'Take on employees who have no manager, or ask your admin to assign some.',
    actions: <ButtonLink to="?tab=assign">Assign Employees</ButtonLink>,
  };
  return {
    team: {
      list,
      query,
      selection,
      empty,
      search: 'Search employees',
      readMatching: () => readMatching('/api/v1/team/members', { ...list.query, ...filter }),
    },
    start: (action: PeopleAction) => start({ ...action, onDone: selection.drop }),
    dialogs: (
      <>
        {dialogs}
        {more.dialogs}
      </>
    ),
    filters: <PeopleFilters list={list} />,
    /** Goes after a list's own button for those selected. */
    moreActions: <Menu labelled label="More actions" items={more.items} />,
    /** Worth a column only where there is more than one. */
    managerColumn: hasLevels ? [COLUMNS.manager] : [],
  };
}
