import type { Schemas } from '../../../kit/api/types';
import type { Column } from '../../../kit/dashboard/table';
import { formatDay, NONE } from '../../../people/members/format';
import { ModulesDone, ProgressBadge } from '../../../people/members/progress';

type Learner = Schemas['LtiClass']['rows'][number];

const gradeSent: Column<Learner> = {
  header: 'Grade sent',
  cell: ({ gradeSent }) => (gradeSent === null ? NONE : `${gradeSent} of 100`),
};

export const classColumns = (
  { isGraded }: { isGraded: boolean },
  totalModules: number,
): Column<Learner>[] => [
  {
    header: 'Name',
    sort: 'name',
    cell: ({ name }) => <span className="font-semibold wrap-anywhere">{name}</span>,
  },
  { header: 'Status', cell: ({ status }) => <ProgressBadge progress={status} /> },
  {
    header: 'Progress',
    sort: 'percent',
    cell: (row) => <ModulesDone {...row} progress={row.status} totalModules={totalModules} />,
  },
  { header: 'Quiz score', cell: ({ quizScore }) => (quizScore === null ? NONE : `${quizScore}%`) },
  { header: 'Completed', cell: ({ completedAt }) => formatDay(completedAt) },
  ...(isGraded ? [gradeSent] : []),
];
