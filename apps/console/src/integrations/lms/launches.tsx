import { Badge } from '@cybershield/ui';
import { MousePointerClick } from 'lucide-react';
import type { Schemas } from '../../kit/api/types';
import { useGet } from '../../kit/api/queries';
import { List, STEADY } from '../../kit/dashboard/list';
import { PersonCell } from '../../kit/dashboard/person';
import { memberPath } from '../../people/members/member';
import { formatTime } from '../../kit/dashboard/dates';
import { CONNECTION, on, type Connection } from './connection';
import { Entry, Tools, useDiagnostics } from './diagnostics';
import { Problem } from './problem';

type Launch = Schemas['LtiEvent'];

const TITLES: Record<Launch['kind'], string> = {
  registration: 'Registration',
  launch: 'Launch',
  learner: 'Learner’s launch',
  teacher: 'Teacher’s launch',
  preview: 'Preview',
  picker: 'Choosing content',
  'class-list': 'Class list',
};

const entry = ({ id, kind, member, about, problem, at, reference }: Launch) => (
  <Entry
    key={id}
    badge={<Badge tone={problem ? 'error' : 'success'}>{problem ? 'Failed' : 'Worked'}</Badge>}
    title={
      member ? <PersonCell name={member.name} email={null} to={memberPath(member)} /> : TITLES[kind]
    }
    aside={
      <>
        <p>{at && formatTime(at)}</p>
        {problem && <p>Reference {reference}</p>}
      </>
    }
  >
    {problem ? <Problem problem={problem} /> : <p className="text-muted">{about}</p>}
  </Entry>
);

export function Launches({ connection }: { connection: Connection }) {
  const list = useDiagnostics();
  const params = { ...on(connection).params, query: list.query };
  const query = useGet(`${CONNECTION}/events`, { params, query: STEADY });
  return (
    <List
      {...{ list, query }}
      label="Launches"
      columns={[]}
      failure="Failed to load launches"
      search="Search by reference or name"
      tools={<Tools list={list} />}
      noMatch="No launches found"
      empty={{
        icon: MousePointerClick,
        title: 'Nothing in the last 30 days',
        children: 'Each registration and launch is listed here, with the fix for any that fails.',
      }}
    >
      {(rows) => <ul aria-label="Launches">{rows.map(entry)}</ul>}
    </List>
  );
}
