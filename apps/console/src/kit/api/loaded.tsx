import { Alert, Button, Loading } from '@cybershield/ui';
import type { ReactNode } from 'react';
import { messageOf } from './errors';

interface LoadedProps<Data> {
  query: { data?: Data; error: unknown; isFetching: boolean; refetch: () => unknown };
  /** What could not be done, such as "Error loading certificates". */
  failure: string;
  children: (data: Data) => ReactNode;
}

/** A query's loading and failed states, so that a list that failed never passes for an empty one. */
export function Loaded<Data>({ query, failure, children }: LoadedProps<Data>) {
  const { data, error, isFetching, refetch } = query;
  const retry = (
    <Button variant="secondary" size="sm" busy={isFetching} onClick={() => void refetch()}>
      Retry
    </Button>
  );
  return (
    <>
      {error !== null && (
        <Alert tone="error" title={failure} actions={retry} className="not-last:mb-4">
          {messageOf(error)}
        </Alert>
      )}
      {data === undefined ? !error && <Loading /> : children(data)}
    </>
  );
}
