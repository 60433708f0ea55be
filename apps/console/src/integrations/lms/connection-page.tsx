import { EmptyState, toast } from '@cybershield/ui';
import { Unplug } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { codeOf } from '../../kit/api/errors';
import { Loaded } from '../../kit/api/loaded';
import { refreshQueries, useGet } from '../../kit/api/queries';
import { BackLink } from '../../kit/dashboard/back-link';
import { sectionPath } from '../paths';
import { CONNECTION, on, POLL_MS, type Connection } from './connection';
import { ConnectionMenu } from './connection-menu';
import { Grades } from './grades';
import { Launches } from './launches';
import { NextStep } from './next-step';
import { SetUp } from './set-up';
import { Settings } from './settings';
import { Status } from './status';
import { Views } from './views';

function Overview({ connection }: { connection: Connection }) {
  const { name, platform } = connection;
  const isConnected = platform !== null;
  const wasConnected = useRef(isConnected);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    // Whatever had the focus has just gone: the list, or the set-up steps.
    heading.current?.focus({ preventScroll: true });
    if (!isConnected || wasConnected.current) return;
    wasConnected.current = true;
    // The next steps depend on the events, whose own polling has just stopped.
    void refreshQueries();
    heading.current?.scrollIntoView({ block: 'center' });
    toast.success('Your LMS is connected');
  }, [isConnected]);

  return (
    <div className="space-y-5">
      <div className="flex items-start gap-3">
        <div className="flex min-w-0 flex-1 flex-wrap items-center gap-x-3 gap-y-1">
          <h2
            ref={heading}
            tabIndex={-1}
            className="text-2xl font-semibold tracking-tight wrap-anywhere outline-none"
          >
            {name}
          </h2>
          <Status connection={connection} />
        </div>
        <ConnectionMenu connection={connection} />
      </div>
      <NextStep connection={connection} />
      {platform ? (
        <Views
          connection={connection}
          label="Connection"
          tabs={[
            { value: 'launches', label: 'Launches', content: <Launches connection={connection} /> },
            { value: 'grades', label: 'Grades', content: <Grades connection={connection} /> },
            { value: 'settings', label: 'Settings', content: <Settings connection={connection} /> },
          ]}
        />
      ) : (
        <SetUp connection={connection} />
      )}
    </div>
  );
}

export function ConnectionPage({ id }: { id: string }) {
  const query = useGet(CONNECTION, {
    ...on({ id }),
    // The LMS registers from another window, or from someone else's desk.
    query: {
      refetchInterval: ({ state }) =>
        state.data?.invitationExpiresAt && !state.error ? POLL_MS : false,
    },
  });
  return (
    <>
      <BackLink to={sectionPath('lms')}>All connections</BackLink>
      {codeOf(query.error) === 'NOT_FOUND' ? (
        <EmptyState icon={Unplug} title="Connection not found">
          It may have been deleted.
        </EmptyState>
      ) : (
        <Loaded query={query} failure="Failed to load the connection">
          {(connection) => <Overview connection={connection} />}
        </Loaded>
      )}
    </>
  );
}
