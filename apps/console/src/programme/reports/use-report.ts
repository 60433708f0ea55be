import { useLocation } from 'react-router';
import { useList } from '../../kit/dashboard/use-list';
import { useTeamChoice } from '../../people/teams/use-team-choice';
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
  const isTeam = useLocation().pathname.startsWith('/dashboard/manager');
  const list = useList({
    filters: {
      courseId: 'any',
      assignmentId: 'any',
      groupId: 'any',
      location: 'any',
      by: GROUPINGS,
      weeks: ['26', '52'],
      // Listed so that links to the people behind a figure keep them.
      ...({ team: 'any', direct: ['true'] } as const),
    },
  });
  const { courseId, assignmentId, groupId, location, by = 'department', weeks = '12' } = list.query;
  const team = useTeamChoice().filter;
  /** The people whom every part of the report is narrowed to. */
  const among = { groupId, location };
  return {
    list,
    isTeam,
    team,
    among,
    by,
    weeks,
    scope: { courseId, assignmentId, ...among, ...team },
  };
}

export const usePeopleList = () =>
  useList({
    filters: {
      status: STATUSES.map(({ value }) => value),
      ...({ department: 'any', managerId: 'any', courseId: 'any', assignmentId: 'any' } as const),
      ...({ groupId: 'any', location: 'any' } as const),
      sort: ['dueOn', 'name', 'department', 'progress'],
      order: ['asc', 'desc'],
    },
  });
