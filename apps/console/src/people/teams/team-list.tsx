import { Meter } from '@cybershield/ui';
import { ChevronRight, Users } from 'lucide-react';
import { Link } from 'react-router';
import { useGet } from '../../kit/api/queries';
import type { Schemas } from '../../kit/api/types';
import { countOf, formatNumber } from '../../kit/dashboard/count';
import { List, STEADY } from '../../kit/dashboard/list';
import { useList } from '../../kit/dashboard/use-list';
import { useTeamChoice } from './use-team-choice';

function TeamRow({ team }: { team: Schemas['Team'] }) {
  const { people, percent, completed, inProgress, notStarted, away, yetToStart } = team.figures;
  const direct = team.directReports < people ? `, ${formatNumber(team.directReports)} direct` : '';
  const about = [
    team.jobTitle,
    countOf(people, 'employee') + direct,
    team.role === 'admin' && 'Admin',
  ];
  return (
    <li className="relative grid items-center gap-x-6 gap-y-2 border-t py-3 pr-10 pl-4 text-sm has-[a:hover]:bg-quiet md:grid-cols-[2fr_2.4fr_1fr]">
      <div className="min-w-0 wrap-anywhere">
        <Link
          to={useTeamChoice().linkTo(team.id)}
          className="rounded font-semibold after:absolute after:inset-0 hover:text-accent-text"
        >
          {team.name}
        </Link>
        <p className="text-muted">{about.filter(Boolean).join(' · ')}</p>
      </div>
      {people > 0 && (
        <>
          <p className="text-muted">
            {formatNumber(completed)} complete · {formatNumber(inProgress)} in progress ·{' '}
            <span className={notStarted > 0 ? 'font-semibold whitespace-nowrap text-warn' : ''}>
              {formatNumber(notStarted)} not started
            </span>
            {away > 0 && <span className="whitespace-nowrap"> · {formatNumber(away)} away</span>}
            {yetToStart > 0 && (
              <span className="whitespace-nowrap"> · {formatNumber(yetToStart)} yet to start</span>
            )}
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
      <ChevronRight className="pointer-events-none absolute top-1/2 right-4 size-4 -translate-y-1/2 text-muted" />
    </li>
  );
}

/** The teams one level down from the chosen one, each with the figures of everyone beneath its manager. */
export function TeamList() {
  const list = useList();
  const { id } = useTeamChoice();
  const query = useGet('/api/v1/teams', {
    params: { query: { ...list.query, beneath: id } },
    query: STEADY,
  });
  return (
    <List
      {...{ list, query }}
      label="Teams"
      columns={[]}
      failure="Failed to fetch team data"
      intro={id && <h2 className="text-lg font-semibold tracking-tight">Teams</h2>}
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
