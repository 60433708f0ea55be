import { EmptyState } from '@cybershield/ui';
import { Repeat } from 'lucide-react';
import { Loaded } from '../../kit/api/loaded';
import { useGet } from '../../kit/api/queries';
import { FigureTable } from '../../kit/dashboard/figure-table';
import { Plot } from '../../kit/dashboard/plot';
import { ExportCsv } from './export-csv';
import { FiguresCard } from './figures-card';
import { useReport } from './use-report';

const TITLE = 'Retention';
const LAST_MONTH = 12;
const SCORE = {
  key: 'averageScore',
  name: 'Average score (%)',
  colour: 'var(--color-mark)',
} as const;
const COLUMNS = [
  SCORE,
  { key: 'refreshers', name: 'Refreshers' } as const,
  { key: 'people', name: 'People' } as const,
];

export function Retention() {
  const { scope, among } = useReport();
  const filters = { beneath: scope.beneath, ...among };
  const query = useGet('/api/v1/reports/retention', { params: { query: filters } });
  return (
    <FiguresCard
      title={TITLE}
      description="Average refresher score by month after finishing, in all courses. They favour what was missed, so score below a quiz."
      hasFigures={Boolean(query.data?.points.length)}
      actions={<ExportCsv report="retention" name="retention" filters={filters} />}
    >
      {(asTable) => (
        <Loaded query={query} failure="Failed to load retention">
          {(data) => {
            const points = data.points.map((point) => ({
              ...point,
              label: `Month ${point.month}${point.month === LAST_MONTH ? '+' : ''}`,
            }));
            if (points.length === 0) {
              return (
                <EmptyState icon={Repeat} title="No refreshers taken yet">
                  While refreshers are on, people are offered them in the weeks after they finish.
                </EmptyState>
              );
            }
            return asTable ? (
              <FigureTable
                title={TITLE}
                heading="After finishing"
                series={COLUMNS}
                points={points}
              />
            ) : (
              <Plot title={TITLE} shape="bars" isPercent series={[SCORE]} points={points} />
            );
          }}
        </Loaded>
      )}
    </FiguresCard>
  );
}
