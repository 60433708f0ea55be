import { Badge, Button, toast } from '@cybershield/ui';
import { Award } from 'lucide-react';
import type { Schemas } from '../../kit/api/types';
import { api } from '../../kit/api/client';
import { useAction, useGet } from '../../kit/api/queries';
import { countOf } from '../../kit/dashboard/count';
import { List, STEADY } from '../../kit/dashboard/list';
import { PersonCell } from '../../kit/dashboard/person';
import { memberPath } from '../../people/members/member';
import { formatTime } from '../../kit/dashboard/dates';
import { CONNECTION, on, POLL_MS, type Connection } from './connection';
import { Entry, Tools, useDiagnostics } from './diagnostics';
import { Problem } from './problem';

type Grade = Schemas['LtiGrade'];

const BADGES = {
  delivered: <Badge tone="success">Delivered</Badge>,
  waiting: <Badge tone="warning">Waiting</Badge>,
  failed: <Badge tone="error">Failed</Badge>,
};

const isWaiting = ({ status }: Grade) => status === 'waiting';

function Retry({ connection, grade }: { connection: Connection; grade?: Grade }) {
  const retry = useAction(
    async () => {
      const body = { gradeId: grade?.id };
      const { retried } = await api.post(`${CONNECTION}/grade-retries`, {
        ...on(connection),
        body,
      });
      toast.success(
        retried ? `Sending ${countOf(retried, 'grade')} again` : 'Nothing is left to send',
      );
    },
    { failure: 'Failed to retry' },
  );
  return (
    <Button
      variant="secondary"
      size="sm"
      className={grade ? 'mt-1' : 'min-h-10'}
      aria-label={grade && `Retry ${grade.activity} for ${grade.member.name}`}
      busy={retry.isPending}
      onClick={() => retry.mutate()}
    >
      {grade ? 'Retry' : 'Retry all'}
    </Button>
  );
}

function GradeEntry({ connection, grade }: { connection: Connection; grade: Grade }) {
  const { member, activity, classTitle, score, sentScore, status, problem, changedAt, nextTryAt } =
    grade;
  return (
    <Entry
      badge={BADGES[status]}
      title={<PersonCell name={member.name} email={null} to={memberPath(member)} />}
      aside={
        <>
          <p className="font-semibold text-ink">{score} out of 100</p>
          {sentScore > 0 && sentScore < score && <p>The LMS has {sentScore}</p>}
          <p>{changedAt && formatTime(changedAt)}</p>
        </>
      }
    >
      <p className="text-muted">{classTitle ? `${activity}, in ${classTitle}` : activity}</p>
      {problem && <Problem problem={problem} />}
      {problem && nextTryAt && <p className="text-muted">Next try: {formatTime(nextTryAt)}</p>}
      {(problem || status === 'failed') && <Retry connection={connection} grade={grade} />}
    </Entry>
  );
}

export function Grades({ connection }: { connection: Connection }) {
  const list = useDiagnostics();
  const query = useGet(`${CONNECTION}/grades`, {
    params: { ...on(connection).params, query: list.query },
    query: {
      ...STEADY,
      refetchInterval: ({ state }) => (state.data?.rows.some(isWaiting) ? POLL_MS : false),
    },
  });
  return (
    <List
      {...{ list, query }}
      label="Grades"
      columns={[]}
      failure="Failed to load grades"
      search="Search grades"
      tools={
        <>
          <Tools list={list} />
          {Boolean(query.data?.total) && <Retry connection={connection} />}
        </>
      }
      noMatch="No grades found"
      empty={{
        icon: Award,
        title: 'No grades yet',
        children: 'A grade is sent each time a learner completes a graded activity.',
      }}
    >
      {(rows) => (
        <ul aria-label="Grades">
          {rows.map((grade) => (
            <GradeEntry key={grade.id} connection={connection} grade={grade} />
          ))}
        </ul>
      )}
    </List>
  );
}
