import { Card } from '@cybershield/ui';
import type { Schemas } from '../../kit/api/types';
import { formatNumber } from '../../kit/dashboard/count';
import { FigureTable } from '../../kit/dashboard/figure-table';
import { Plot } from '../../kit/dashboard/plot';

type Figures = Schemas['Analytics']['points'][number];
type Point = Figures & { label: string };

export interface Chart {
  title: string;
  description: string;
  series: { key: Exclude<keyof Figures, 'start'>; name: string }[];
  /** People and seats carry over from one period to the next, so they cannot be added up. */
  headline: 'total' | 'latest';
  /** An amount that stands, rather than things that happen. */
  isLevel?: boolean;
}

interface Props {
  chart: Chart;
  points: Point[];
  period: 'day' | 'week' | 'month';
}

const colourOf = (index: number) => (index === 0 ? 'var(--color-accent)' : 'var(--color-edge)');
const HEADINGS = { day: 'Day', week: 'Week starting', month: 'Month' };
const SPANS = { day: 'in 30 days', week: 'in 26 weeks', month: 'in 12 months' };
const LATEST = { day: 'today', week: 'this week', month: 'this month' };

export function ChartCard({ asTable, chart, points, period }: Props & { asTable: boolean }) {
  const series = chart.series.map((each, index) => ({ ...each, colour: colourOf(index) }));
  const shared = { title: chart.title, series };
  const counted = chart.headline === 'total' ? points : points.slice(-1);
  const when = chart.isLevel ? 'now' : chart.headline === 'total' ? SPANS[period] : LATEST[period];
  return (
    <Card title={chart.title} description={chart.description}>
      <dl className="mb-4 flex flex-wrap gap-x-8">
        {series.map(({ key, name, colour }) => (
          <div key={key}>
            <dt className="flex items-center gap-1.5 text-sm text-muted">
              <span className="size-2.5 rounded-xs" style={{ background: colour }} />
              {name} {when}
            </dt>
            <dd className="text-2xl font-semibold tracking-tight tabular-nums">
              {formatNumber(counted.reduce((sum, point) => sum + point[key], 0))}
            </dd>
          </div>
        ))}
      </dl>
      {asTable ? (
        <FigureTable {...shared} heading={HEADINGS[period]} points={points.toReversed()} />
      ) : (
        <Plot {...shared} points={points} shape={chart.isLevel ? 'level' : 'bars'} />
      )}
    </Card>
  );
}
