import { useSite } from '@cybershield/site';
import { useGet } from '../../kit/api/queries';
import { audienceOf } from '../assignments/assignment';
import { Filter } from '../../kit/dashboard/filters';
import type { ListState } from '../../kit/dashboard/use-list';
import { FILTER_FOR, useReport } from './use-report';

type Props = { list: ListState };

export function CourseFilter({ list }: Props) {
  const options = useSite().courses.map(({ id, title }) => [id, title] as const);
  return (
    <Filter {...{ list, options }} name="courseId" label="Filter by course" all="All courses" />
  );
}

export function AssignmentFilter({ list }: Props) {
  const { assignments = [] } = useGet('/api/v1/organisation/assignments').data ?? {};
  const options = assignments.map(
    (each) => [each.id, `${each.title} (${audienceOf(each)})`] as const,
  );
  return (
    <Filter
      {...{ list, options }}
      name="assignmentId"
      label="Filter by assignment"
      all="All assignments"
    />
  );
}

/** The departments or managers of those who have training assigned. */
export function BreakdownFilter({ list, by }: Props & { by: 'department' | 'manager' }) {
  const query = { by, ...useReport().team };
  const { groups = [] } = useGet('/api/v1/reports/breakdown', { params: { query } }).data ?? {};
  const options = groups
    .toSorted((a, b) => a.label.localeCompare(b.label))
    .map(({ key, label }) => [key, label] as const);
  return (
    <Filter
      {...{ list, options }}
      name={FILTER_FOR[by]}
      label={`Filter by ${by}`}
      all={`All ${by}s`}
    />
  );
}
