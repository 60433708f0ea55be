import { PROGRESS_STATUSES } from '@cybershield/core';
import { Alert, Button } from '@cybershield/ui';
import { useQuery } from '@tanstack/react-query';
import { RefreshCw, Users } from 'lucide-react';
import { useState } from 'react';
import { List, STEADY } from '../../../kit/dashboard/list';
import { listIn } from '../../../kit/dashboard/use-list';
import { ProgressFilter } from '../../../people/members/progress';
import type { ViewProps } from '../api';
import { queries } from '../queries';
import { classColumns } from './columns';
import { ClassSummary } from './summary';

const filters = {
  status: PROGRESS_STATUSES,
  sort: ['percent', 'name'],
  order: ['asc', 'desc'],
} as const;

/** Not in the URL, which cannot be opened twice and whose history is the LMS's. Who is behind comes first. */
function useClassList() {
  const [state, setState] = useState('sort=percent');
  const save = (edit: (before: string) => URLSearchParams) =>
    setState((before) => String(edit(before)));
  return listIn(new URLSearchParams(state), save, { filters });
}

export function ClassProgress({ api, launch }: ViewProps<'teacher'>) {
  const list = useClassList();
  const queryFn = () => api.get('/api/v1/lti/class', { params: { query: list.query } });
  const query = useQuery({ queryKey: ['class', list.query], queryFn, ...STEADY }, queries);
  const { data, isFetching, refetch } = query;
  const problem = data?.rosterProblem;

  const tools = (
    <>
      <ProgressFilter list={list} name="status" />
      <Button
        variant="secondary"
        size="sm"
        className="min-h-10"
        busy={isFetching}
        onClick={() => void refetch()}
      >
        {!isFetching && <RefreshCw />}
        Refresh
      </Button>
    </>
  );
  return (
    <>
      {problem && (
        <Alert tone="warning" title="Only those who have opened this are listed" className="mb-4">
          <p>{problem.message}</p>
          <p>For your LMS administrator: {problem.fix}</p>
        </Alert>
      )}
      {!launch.isGraded && (
        <Alert title="Results do not reach your gradebook" className="mb-4">
          To send them, let this activity accept grades in its settings. In Canvas, add it as an
          assignment.
        </Alert>
      )}
      {data && <ClassSummary counts={data.counts} />}
      <List
        {...{ list, query, tools }}
        label="Learners"
        search="Search by name"
        failure="The class could not be loaded"
        columns={classColumns(launch, data?.totalModules ?? 0)}
        noMatch="No learners match"
        empty={{
          icon: Users,
          title: problem ? 'Nobody has opened this yet' : 'There are no learners in this class yet',
          children: `They will appear here once they ${problem ? 'open it' : 'are enrolled'}.`,
        }}
      />
    </>
  );
}
