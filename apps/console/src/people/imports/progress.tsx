import { Alert, Meter, Spinner } from '@cybershield/ui';
import { useGet } from '../../kit/api/queries';
import { countPeople, formatNumber } from '../../kit/dashboard/count';
import { Stage } from './stage';

const POLL_MS = 500;

/** The import that is changing people now, if there is one. */
function useLiveImport(isExpected: boolean) {
  const { data } = useGet('/api/v1/member-imports/latest', {
    query: {
      gcTime: 0,
      refetchInterval: ({ state }) =>
        (isExpected || state.data?.progress?.state === 'live') && POLL_MS,
    },
  });
  return data?.progress?.state === 'live' ? data.progress : undefined;
}

function Bar({ done, total }: { done: number; total: number }) {
  const text = `${formatNumber(done)} of ${countPeople(total)}`;
  return (
    <>
      <Meter label="Import" value={done} max={total} valueText={text} className="my-2" />
      <p className="text-sm text-muted tabular-nums">{text}</p>
    </>
  );
}

export function Applying({ total }: { total: number }) {
  const live = useLiveImport(true);
  return (
    <Stage
      title="Importing…"
      description="People can carry on learning meanwhile."
      actions={<Spinner className="size-6 text-accent-text" />}
    >
      <Bar {...(live ?? { done: 0, total })} />
    </Stage>
  );
}

/** For an admin who comes back while one is still running. */
export function EarlierImport() {
  const live = useLiveImport(false);
  return (
    live && (
      <Alert title="An import is under way" aria-live="off">
        <Bar {...live} />
      </Alert>
    )
  );
}
