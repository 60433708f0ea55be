import type { Schemas } from '../../kit/api/types';
import { dayInWords } from '../../kit/dashboard/days';
import { PersonCell } from '../../kit/dashboard/person';
import type { Column } from '../../kit/dashboard/table';
import { NONE } from '../../people/members/format';
import { StatusLabel } from './status-bar';
import { STATUSES } from './statuses';

const day = (date: string) => (
  <time dateTime={date} className="whitespace-nowrap">
    {dayInWords(date)}
  </time>
);

export const PEOPLE_COLUMNS: Column<Schemas['Requirement']>[] = [
  {
    header: 'Name',
    sort: 'name',
    cell: ({ memberId, name, email }) => (
      <PersonCell name={name} email={email ?? 'No email address'} to={`/members/${memberId}`} />
    ),
  },
  {
    header: 'Department',
    sort: 'department',
    isMinor: true,
    cell: ({ department, managerName }) => (
      <div className="wrap-anywhere">
        {department ?? NONE}
        {managerName && <p className="text-muted">Manager: {managerName}</p>}
      </div>
    ),
  },
  { header: 'Training', cell: ({ title }) => title },
  {
    header: 'Progress',
    sort: 'progress',
    cell: ({ status, completedModules, totalModules }) => (
      <div className="whitespace-nowrap">
        {STATUSES.filter(({ value }) => value === status).map((each) => (
          <StatusLabel key={each.value} status={each} />
        ))}
        <p className="text-muted">
          {completedModules} of {totalModules} done
        </p>
      </div>
    ),
  },
  {
    header: 'Due',
    sort: 'dueOn',
    cell: ({ dueOn, remindedOn, completedAt }) => (
      <div>
        {dueOn ? day(dueOn) : 'After their return'}
        {remindedOn && !completedAt && <p className="text-muted">Reminded {day(remindedOn)}</p>}
      </div>
    ),
  },
];
