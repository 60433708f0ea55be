import { useEffect, useState, type ComponentType, type ReactNode } from 'react';
import { fault } from '../errors/problem';
import { ProblemView } from '../errors/problem-view';
import { Loading } from '../ui/loading';
import { RefreshButton } from '../ui/refresh-button';
import { usePlayer } from './context';

/** Our own builds keep trying for their code. After this long, the learner is told why they wait. */
const SLOW_AFTER_MS = 10_000;

/**
 * A component whose code is fetched when first needed, or earlier by `warm`. Unlike `React.lazy`,
 * it forgets a failed fetch, and once warm it draws without a frame of loading.
 *
 * A part that the screen can do without has a `fallback`, drawn in place of any wait or failure.
 */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  fallback?: (props: Props) => ReactNode,
) {
  let loaded: { View: ComponentType<Props> } | undefined;
  let loading: Promise<typeof loaded> | undefined;
  const fetchCode = () =>
    (loading ??= load()
      .then((View) => (loaded = { View }))
      .finally(() => !loaded && (loading = undefined)));

  function OnDemand(props: Props) {
    const { report } = usePlayer();
    const [code, setCode] = useState(loaded);
    const [tries, setTries] = useState(1);
    const [failures, setFailures] = useState(0);

    useEffect(() => {
      if (code) return;
      function fail(reason: unknown) {
        clearTimeout(timer);
        if (!fallback) report(fault('SCRIPT_UNAVAILABLE', String(reason)));
        setFailures(tries);
      }
      const timer = setTimeout(fail, SLOW_AFTER_MS, 'It has yet to arrive.');
      fetchCode().then(setCode, fail);
      return () => clearTimeout(timer);
    }, [code, tries, report]);

    useEffect(() => {
      if (code || failures === 0) return;
      const retry = () => setTries(failures + 1);
      addEventListener('online', retry);
      return () => removeEventListener('online', retry);
    }, [code, failures]);

    if (code) return <code.View {...props} />;
    if (fallback) return fallback(props);
    if (failures === 0) return <Loading label="loadingContent" />;
    return (
      <ProblemView
        problem={{ code: 'SCRIPT_UNAVAILABLE', learner: 'errorScript' }}
        onRetry={() => setTries(tries + 1)}
      >
        {/* The file may be gone from the server, or the browser may remember its failure. */}
        {failures > 1 && <RefreshButton />}
      </ProblemView>
    );
  }

  // A failure to warm is met again, and shown, when the component is needed.
  return Object.assign(OnDemand, { warm: () => fetchCode().catch(() => undefined) });
}
