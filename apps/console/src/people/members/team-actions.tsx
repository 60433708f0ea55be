import { countOf } from '../../kit/dashboard/count';
import type { PeopleAction } from '../../kit/dashboard/people-action';
import { act, type Member } from './member';
import { CourseSelect } from '../../learning/courses/course-select';

/** How a confirmation's title speaks of the people listed beneath it. */
export const these = (people: Member[], noun = 'user') =>
  people.length === 1 ? `this ${noun}` : countOf(people.length, noun);

export const resetProgress = (people: Member[]): PeopleAction => ({
  people,
  send: (memberIds, courseId) =>
    act({ action: 'reset-progress', memberIds, courseId: courseId || undefined }),
  success: 'Course progress has been reset.',
  failure: 'Failed to reset course progress.',
  confirm: {
    title: 'Reset course progress?',
    description:
      'They will start again from the first module. Assigned training will be due after the assignment’s number of days, and anything overdue stays overdue. Their certificates and earlier results are kept. This cannot be undone.',
    label: 'Reset Progress',
    danger: true,
    field: (value, set) => (
      <CourseSelect value={value} onChange={({ target }) => set(target.value)} />
    ),
  },
});

export const unlink = (people: Member[]): PeopleAction => ({
  people,
  send: (memberIds) => act({ action: 'unlink', memberIds }),
  success: `${people.length === 1 ? 'Employee' : 'Employees'} unlinked successfully`,
  failure: 'Failed to unlink employee',
  confirm: {
    title: `Unlink ${these(people, 'employee')}?`,
    description:
      'They will have no manager until someone assigns them. They keep their seat and their progress, and the organisation’s auto-reset interval takes the place of their manager’s.',
    label: 'Unlink',
    danger: true,
  },
});
