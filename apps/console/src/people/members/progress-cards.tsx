import type { Schemas } from '../../kit/api/types';
import { countPeople, formatNumber } from '../../kit/dashboard/count';
import { StatCard } from '../../kit/dashboard/stat-card';

/** Stands in for a figure that has not come, so that the page does not jump when it does. */
export const UNKNOWN = '–';

interface Props {
  figures?: Schemas['Figures'];
  /** The tab that lists these people. */
  tab: string;
}

export const peopleIn = (tab: string, filters: Record<string, string> = {}) =>
  `?${new URLSearchParams({ tab, ...filters })}`;

export function ProgressCards({ figures, tab }: Props) {
  const { people = 0, away = 0, yetToStart = 0, completed = 0 } = figures ?? {};
  const total =
    countPeople(people - away - yetToStart) +
    (away > 0 ? `; ${formatNumber(away)}\u00a0more away` : '') +
    (yetToStart > 0 ? `; ${formatNumber(yetToStart)}\u00a0yet to start` : '');
  const here: Record<string, string> = away + yetToStart > 0 ? { presence: 'at-work' } : {};
  const note = (text: string) => (figures ? text : '\u00a0');
  return (
    <>
      <StatCard
        label="Completion"
        value={figures ? `${figures.percent}%` : UNKNOWN}
        to={peopleIn(tab, { ...here, sort: 'progress', order: 'desc' })}
      >
        {note(`of all modules; ${formatNumber(completed)}\u00a0finished`)}
      </StatCard>
      <StatCard
        label="Not started"
        value={figures?.notStarted ?? UNKNOWN}
        to={peopleIn(tab, { ...here, progress: 'not-started' })}
      >
        {note(`of ${total}`)}
      </StatCard>
      <StatCard
        label="In progress"
        value={figures?.inProgress ?? UNKNOWN}
        to={peopleIn(tab, { ...here, progress: 'in-progress', sort: 'progress' })}
      >
        {note(`of ${total}`)}
      </StatCard>
    </>
  );
}
