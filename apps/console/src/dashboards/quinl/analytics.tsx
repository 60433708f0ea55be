import { Switch } from '@cybershield/ui';
import { Loaded } from '../../kit/api/loaded';
import { useGet } from '../../kit/api/queries';
import { Segmented } from '../../kit/dashboard/segmented';
import { useList } from '../../kit/dashboard/use-list';
import { ChartCard, type Chart } from './chart';

const PERIODS = {
  day: { label: 'Day', format: { day: 'numeric', month: 'short' } },
  week: { label: 'Week', format: { day: 'numeric', month: 'short' } },
  month: { label: 'Month', format: { month: 'short', year: 'numeric' } },
} as const;
const NAMES = ['day', 'week', 'month'] as const;

const CHARTS: Chart[] = [
  {
    title: 'Sign-ups',
    description: 'New accounts, and new members however they arrived.',
    series: [
      { key: 'signUps', name: 'Accounts' },
      { key: 'newMembers', name: 'Members' },
    ],
    headline: 'total',
  },
  {
    title: 'Active learners',
    description: 'Members who started a quiz.',
    series: [{ key: 'activeLearners', name: 'Learners' }],
    headline: 'latest',
  },
  {
    title: 'Completions',
    description: 'Modules passed, and whole courses finished.',
    series: [
      { key: 'moduleCompletions', name: 'Modules' },
      { key: 'courseCompletions', name: 'Courses' },
    ],
    headline: 'total',
  },
  {
    title: 'Seats',
    description: 'In live subscriptions, whether used or not.',
    series: [{ key: 'seats', name: 'Seats' }],
    headline: 'latest',
    isLevel: true,
  },
];

export function Analytics() {
  const { query, change } = useList({ filters: { period: NAMES, view: ['table'] } });
  const { period = 'week', view } = query;
  const analytics = useGet('/api/v1/provider/analytics', { params: { query: { period } } });
  const { format } = PERIODS[period];
  const dates = new Intl.DateTimeFormat('en-GB', { ...format, timeZone: 'UTC' });

  return (
    <>
      <div className="mb-4 flex flex-wrap items-center gap-x-4 gap-y-3">
        <Segmented
          label="Count by"
          options={NAMES.map((name) => [name, PERIODS[name].label] as const)}
          value={period}
          onChange={(name) => change({ period: name })}
        />
        <p className="mr-auto text-sm text-muted">In UTC</p>
        <Switch
          label="Show as tables"
          checked={view === 'table'}
          onChange={({ target }) => change({ view: target.checked ? 'table' : '' })}
        />
      </div>
      <Loaded query={analytics} failure="Failed to load analytics">
        {({ points }) => (
          <div className="grid gap-4 lg:grid-cols-2">
            {CHARTS.map((chart) => (
              <ChartCard
                key={chart.title}
                chart={chart}
                period={period}
                asTable={view === 'table'}
                points={points.map((point) => ({
                  ...point,
                  label: dates.format(new Date(point.start)),
                }))}
              />
            ))}
          </div>
        )}
      </Loaded>
    </>
  );
}
