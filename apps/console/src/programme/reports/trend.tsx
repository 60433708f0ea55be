import { Loaded } from '../../kit/api/loaded';
import { useGet } from '../../kit/api/queries';
import { dayAndMonth, dayInWords } from '../../kit/dashboard/days';
import { FigureTable } from '../../kit/dashboard/figure-table';
import { STEADY } from '../../kit/dashboard/list';
import { Plot, type Series } from '../../kit/dashboard/plot';
import { Segmented } from '../../kit/dashboard/segmented';
import { ExportCsv } from './export-csv';
import { FiguresCard } from './figures-card';
import { useReport } from './use-report';

const SERIES: Series<'assigned' | 'completed' | 'overdue'>[] = [
  { key: 'assigned', name: 'Assigned', colour: 'var(--color-edge)', dashes: '2 3' },
  { key: 'completed', name: 'Completed', colour: 'var(--color-good)' },
  { key: 'overdue', name: 'Overdue', colour: 'var(--color-bad)', dashes: '8 4' },
];
const SHARED = { title: 'Trend', series: SERIES };
const SPANS = [
  ['12', '12 weeks'],
  ['26', '6 months'],
  ['52', '1 year'],
] as const;

const Key = () => (
  <ul aria-label="Lines" className="mb-3 flex flex-wrap gap-x-5 gap-y-1 text-sm text-muted">
    {SERIES.map(({ name, colour, dashes }) => (
      <li key={name} className="flex items-center gap-2">
        <svg aria-hidden width="22" height="2">
          <path d="M0 1h22" stroke={colour} strokeWidth="2" strokeDasharray={dashes} />
        </svg>
        {name}
      </li>
    ))}
  </ul>
);

export function Trend() {
  const { list, scope, weeks } = useReport();
  const query = useGet('/api/v1/reports/trend', {
    params: { query: { ...scope, weeks: Number(weeks) } },
    query: STEADY,
  });
  return (
    <FiguresCard
      title="Trend"
      description="How things stood each week, up to today."
      hasFigures={query.data !== undefined}
      actions={
        <>
          <Segmented
            label="Period"
            options={SPANS}
            value={weeks}
            onChange={(chosen) => list.change({ weeks: chosen })}
          />
          <ExportCsv report="trend" name="trend" filters={{ ...scope, weeks }} />
        </>
      }
    >
      {(asTable) => (
        <Loaded query={query} failure="Failed to load the trend">
          {({ points }) => {
            const inWords = asTable ? dayInWords : dayAndMonth;
            const labelled = points.map((point) => ({ ...point, label: inWords(point.day) }));
            if (asTable)
              return <FigureTable {...SHARED} heading="Date" points={labelled.toReversed()} />;
            return (
              <>
                <Key />
                <Plot {...SHARED} shape="lines" points={labelled} />
              </>
            );
          }}
        </Loaded>
      )}
    </FiguresCard>
  );
}
