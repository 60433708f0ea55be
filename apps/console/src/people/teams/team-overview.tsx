import { ButtonLink, focusPage } from '@cybershield/ui';
import { ChartNoAxesColumn, IdCard, Users } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { Loaded } from '../../kit/api/loaded';
import { useGet } from '../../kit/api/queries';
import type { Schemas } from '../../kit/api/types';
import { List, STEADY } from '../../kit/dashboard/list';
import { usePeopleAction } from '../../kit/dashboard/people-action';
import { useList } from '../../kit/dashboard/use-list';
import { IfMayChange } from '../../session/may-change';
import { COLUMNS, SORTS } from '../members/columns';
import { ORDERS } from '../members/member';
import { UnlinkButton } from '../members/unlink-button';
import { TeamList } from './team-list';
import { DepthChoice, TeamPath } from './team-picker';
import { useTeamChoice, useTeamPlace } from './use-team-choice';

function TeamPeople({ place }: { place: Schemas['TeamPlace'] }) {
  const { filter, isDirect } = useTeamChoice();
  const list = useList({ prefix: 'people-', filters: { sort: SORTS, order: ORDERS } });
  const { sort = 'progress' } = list.query;
  const query = useGet('/api/v1/team/members', {
    params: { query: { ...list.query, sort, ...filter } },
    query: STEADY,
  });
  const { start, dialogs } = usePeopleAction();
  const hasLevels = place.teams.length > 0;
  const { name, manager, progress, status, lastActive } = COLUMNS;
  const assign = (
    <IfMayChange>
      <ButtonLink to="?tab=assign" variant="secondary" size="sm">
        Assign Employees
      </ButtonLink>
    </IfMayChange>
  );
  return (
    <>
      <List
        list={{ ...list, values: { ...list.values, sort } }}
        query={query}
        label={`Employees of ${place.name}`}
        columns={[name, ...(hasLevels && !isDirect ? [manager] : []), progress, status, lastActive]}
        failure="Failed to load employees"
        intro={<h2 className="text-lg font-semibold tracking-tight">People</h2>}
        search="Search employees"
        tools={hasLevels && <DepthChoice />}
        empty={{ icon: Users, title: 'No linked employees found', actions: assign }}
        actions={(member) => <UnlinkButton member={member} start={start} />}
      />
      {dialogs}
    </>
  );
}

/** The tree, a level at a time: the teams beneath one manager, and then their people. */
export function TeamOverview() {
  const { id } = useTeamChoice();
  const query = useTeamPlace();
  // The link that was followed has gone, and would take the focus with it.
  const shown = useRef(id);
  useEffect(() => {
    if (shown.current !== id) focusPage();
    shown.current = id;
  }, [id]);
  if (!id) return <TeamList />;
  return (
    <Loaded query={query} failure="Failed to fetch team data">
      {(place) => (
        <div className="space-y-4">
          <div className="flex flex-wrap items-center gap-2">
            <div className="mr-auto min-w-0 max-md:w-full">
              <TeamPath place={place} />
            </div>
            <IfMayChange>
              <ButtonLink to={`/sign-in-cards?team=${id}`} variant="secondary" size="sm">
                <IdCard />
                Print cards
              </ButtonLink>
            </IfMayChange>
            <ButtonLink to={`?tab=reports&team=${id}`} variant="secondary" size="sm">
              <ChartNoAxesColumn />
              Team report
            </ButtonLink>
          </div>
          {place.teams.length > 0 && <TeamList />}
          <TeamPeople place={place} />
        </div>
      )}
    </Loaded>
  );
}
