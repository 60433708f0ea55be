import { ButtonLink, EmptyState, Meter } from '@cybershield/ui';
import { ChevronRight, Users } from 'lucide-react';
import type { Schemas } from '../../kit/api/types';
import { Loaded } from '../../kit/api/loaded';
import { useGet } from '../../kit/api/queries';
import { countOf } from '../../kit/dashboard/count';
import { List, STEADY } from '../../kit/dashboard/list';
import { Pager } from '../../kit/dashboard/pager';
import { usePeopleAction } from '../../kit/dashboard/people-action';
import { Table } from '../../kit/dashboard/table';
import { useList } from '../../kit/dashboard/use-list';
import { COLUMNS } from '../../people/members/columns';
import { UnlinkButton } from '../../people/members/unlink-button';

type Team = Schemas['Team'];

const useOpenTeam = () => useList({ prefix: 'team-', filters: { id: 'any' } });

function Employees({ team }: { team: Team }) {
  const list = useOpenTeam();
  const query = useGet('/api/v1/members', {
    params: { query: { managerId: team.id, page: list.query.page, sort: 'progress' } },
    query: STEADY,
  });
  const { start, dialogs } = usePeopleAction();
  const assign = (
    <ButtonLink to="?tab=assign" variant="secondary" size="sm">
      Assign Employees
    </ButtonLink>
  );
  return (
    <div className="mx-2 mb-3 overflow-hidden rounded-xl border sm:mx-4 sm:mb-4 [&_thead_tr]:border-t-0">
      <Loaded query={query} failure="Failed to load employees">
        {(page) =>
          page.total === 0 ? (
            <EmptyState icon={Users} title="No linked employees found" actions={assign} />
          ) : (
            <>
              <Table
                label={`Employees of ${team.name}`}
                rows={page.rows}
                columns={[COLUMNS.name, COLUMNS.progress, COLUMNS.status, COLUMNS.lastActive]}
                actions={(member) => <UnlinkButton member={member} start={start} />}
              />
              {page.total > page.pageSize && (
                <Pager
                  label="Pages of employees"
                  of={page}
                  onChange={(number) => list.change({ page: String(number) })}
                />
              )}
            </>
          )
        }
      </Loaded>
      {dialogs}
    </div>
  );
}

function TeamRow({ team }: { team: Team }) {
  const list = useOpenTeam();
  const isOpen = list.query.id === team.id;
  const { people, percent, completed, inProgress, notStarted } = team.figures;
  return (
    <li className="border-t text-sm">
      <div className="relative grid items-center gap-x-6 gap-y-2 py-3 pr-4 pl-10 md:grid-cols-[1fr_1.2fr_1fr]">
        <div className="min-w-0">
          <button
            type="button"
            aria-expanded={isOpen}
            className="rounded text-left font-semibold after:absolute after:inset-0 hover:text-accent-text"
            onClick={() => list.change({ id: isOpen ? '' : team.id })}
          >
            <ChevronRight
              className={`absolute top-3.5 left-4 size-4 text-muted ${isOpen ? 'rotate-90' : ''}`}
            />
            {team.name}
          </button>
          <p className="text-muted">
            {countOf(people, 'employee')}
            {team.role === 'admin' && ' · Admin'}
          </p>
        </div>
        {people > 0 && (
          <>
            <p className="text-muted">
              {completed} complete · {inProgress} in progress ·{' '}
              <span className={notStarted > 0 ? 'font-semibold whitespace-nowrap text-warn' : ''}>
                {notStarted} not started
              </span>
            </p>
            <div className="flex items-center gap-3">
              <Meter
                label={`Modules done in the team of ${team.name}`}
                value={percent}
                className="flex-1"
              />
              <span className="w-10 text-right font-semibold tabular-nums">{percent}%</span>
            </div>
          </>
        )}
      </div>
      {isOpen && <Employees team={team} />}
    </li>
  );
}

export function TeamOverview() {
  const list = useList();
  const query = useGet('/api/v1/teams', { params: { query: list.query }, query: STEADY });
  return (
    <List
      {...{ list, query }}
      label="Teams"
      columns={[]}
      failure="Failed to fetch team data"
      search="Search managers"
      empty={{ icon: Users, title: 'No managers found', children: 'Add one under Create Users.' }}
    >
      {(teams) => (
        <ul aria-label="Teams">
          {teams.map((team) => (
            <TeamRow key={team.id} team={team} />
          ))}
        </ul>
      )}
    </List>
  );
}
