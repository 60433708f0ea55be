import { Card } from '@cybershield/ui';
import { Link } from 'react-router';
import type { Schemas } from '../../kit/api/types';
import { Loaded } from '../../kit/api/loaded';
import { useGet } from '../../kit/api/queries';
import { FirstFew } from '../../kit/dashboard/first-few';
import { Segmented } from '../../kit/dashboard/segmented';
import { ExportCsv } from './export-csv';
import { StatusBar, StatusKey } from './status-bar';
import { completedIn, peopleLink } from './statuses';
import { FILTER_FOR, useReport } from './use-report';

const FIRST_SHOWN = 8;
const BY = [
  ['department', 'Department'],
  ['manager', 'Manager'],
  ['course', 'Course'],
] as const;

function Bars({ groups }: Pick<Schemas['Breakdown'], 'groups'>) {
  const { list, by } = useReport();
  return (
    <FirstFew of={groups} most={FIRST_SHOWN}>
      {(shown) => (
        <ul aria-label={`By ${by}`} className="space-y-3 text-sm">
          {shown.map(({ key, label, counts }) => {
            const filters = { ...list.values, [FILTER_FOR[by]]: key };
            return (
              <li
                key={key}
                className="grid grid-cols-[minmax(0,1fr)_auto] items-center gap-x-4 gap-y-1 md:grid-cols-[12rem_10rem_minmax(0,1fr)]"
              >
                <Link
                  to={peopleLink(filters)}
                  className="w-fit rounded py-0.5 font-semibold wrap-anywhere hover:text-accent-text hover:underline"
                >
                  {label}
                </Link>
                <p className="text-right text-muted tabular-nums">{completedIn(counts)}</p>
                <div className="max-md:col-span-2">
                  <StatusBar name={label} {...{ counts, filters }} />
                </div>
              </li>
            );
          })}
        </ul>
      )}
    </FirstFew>
  );
}

export function Groups() {
  const { list, scope, by } = useReport();
  // Choosing one course's bar must not take the others away.
  const filters = { ...scope, ...(by === 'course' && { courseId: undefined }), by };
  const query = useGet('/api/v1/reports/breakdown', { params: { query: filters } });
  return (
    <Card
      title="Who is behind"
      description="The furthest behind first. Choose any part of a bar to see its people."
      actions={
        <>
          <Segmented
            label="Group by"
            options={BY}
            value={by}
            onChange={(chosen) => list.change({ by: chosen })}
          />
          <ExportCsv report="breakdown" name={`by ${by}`} filters={filters} />
        </>
      }
    >
      <Loaded query={query} failure="Failed to load the breakdown">
        {({ groups }) => <Bars groups={groups} />}
      </Loaded>
      <StatusKey className="mt-5 border-t pt-4" />
    </Card>
  );
}
