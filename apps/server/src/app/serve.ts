import { setFlagsFromString } from 'node:v8';
import { createApp } from './app';
import type { Deps } from '../platform/deps';
import { listen, type Listener } from '../platform/http/listen';
import { runJobs } from './jobs/run-jobs';
import { requireSameSecretKey } from '../platform/secrets/secret-key';
import { loadSandbox } from './load-sandbox';

const RELEASE_CHECK_MS = 1000;
/** Long enough for a load balancer to see /readyz fail. */
const LINGER_MS = 10_000;

/** Once a newer release has migrated the database, ends the jobs at once and the process soon after. */
function stopWhenOutdated(deps: Deps, stop: () => Promise<void>, lingerMs: number): void {
  const { database, stopping, log } = deps;
  // A fault of any other kind is for requests and jobs to report.
  const look = () => void database.requireCurrent().catch(() => undefined);
  const checks = setInterval(look, RELEASE_CHECK_MS);
  stopping.signal.addEventListener('abort', () => clearInterval(checks));
  database.outdated.addEventListener('abort', () => {
    log.error('a newer release has migrated the database');
    process.exitCode = 1;
    stopping.abort();
    setTimeout(() => void stop(), lingerMs).unref();
  });
}

/** Starts serving, and returns the function that stops it and closes the database. */
export async function serve(deps: Deps, lingerMs = LINGER_MS): Promise<() => Promise<void>> {
  // With memory to spare, V8 lets garbage grow to several times what is in use before it collects.
  setFlagsFromString('--heap-growing-percent=20');
  const { isLocal, port, host, baseUrl } = deps.settings;
  const listeners: Listener[] = [];
  let jobsDone: Promise<void> | undefined;
  let stopped: Promise<void> | undefined;
  const stop = () => (stopped ??= stopAll());
  const stopAll = async () => {
    deps.stopping.abort();
    await Promise.all([...listeners.map((listener) => listener.close()), jobsDone]);
    deps.mailer.close?.();
    await deps.database.close();
  };
  stopWhenOutdated(deps, stop, lingerMs);
  try {
    await requireSameSecretKey(deps);
    if (isLocal) {
      await (await loadSandbox()).serveLocally(deps, listeners);
    } else {
      listeners.push(await listen(createApp(deps).fetch, port, host, deps.settings));
      deps.log.info({ port, baseUrl }, 'listening');
    }
    jobsDone = runJobs(deps);
  } catch (error) {
    await stop();
    throw error;
  }
  return () => {
    deps.log.info('stopping');
    return stop();
  };
}
