import { useLocation } from 'react-router';
import { useList } from '../../kit/dashboard/use-list';
import { useSession } from '../../session/guard';
import { STATUSES } from './statuses';

const GROUPINGS = ['department', 'manager', 'course'] as const;

/** The filter that picks out one group. */
export const FILTER_FOR = {
  department: 'department',
  manager: 'managerId',
  course: 'courseId',
} as const;

/** What the report is about, and how it is drawn, as the URL has it. */
export function useReport() {
  const { role, member } = useSession();
  const isTeam = useLocation().pathname.startsWith('/dashboard/manager');
  const list = useList({
    filters: { courseId: 'any', assignmentId: 'any', by: GROUPINGS, weeks: ['26', '52'] },
  });
  const { courseId, assignmentId, by = 'department', weeks = '12' } = list.query;
  // The server keeps a manager to their team. An admin on that dashboard has to ask for it.
  const team = isTeam && role === 'admin' ? { managerId: member?.id } : undefined;
  return { list, isTeam, team, by, weeks, scope: { courseId, assignmentId, ...team } };
}

export const usePeopleList = () =>
  useList({
    filters: {
      status: STATUSES.map(({ value }) => value),
      ...({ department: 'any', managerId: 'any', courseId: 'any', assignmentId: 'any' } as const),
      sort: ['dueOn', 'name', 'department', 'progress'],
      order: ['asc', 'desc'],
    },
  });
