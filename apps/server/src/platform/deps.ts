import type { Logger } from 'pino';
import type { Settings } from './config/settings';
import type { Database } from './db/database';
import type { Library } from './library';
import type { Traffic } from './limits/traffic';
import type { Mailer } from './mail/mailer';
import type { Metrics } from './monitoring/metrics';
import type { GuardedFetch } from './outbound/guarded-fetch';
import type { Change } from './db/writer';

/** Made by `on`, in `events.ts`. */
export interface Listener {
  event: object;
  changesFor(deps: Deps, payload: unknown): Change[] | Promise<Change[]>;
}

/**
 * Everything that the server takes from outside itself. Tests bring their own clock and content.
 * A later domain adds what only it needs with `declare module`, as `billing` does for Stripe.
 */
export interface Deps {
  settings: Settings & { secretKey: string };
  database: Database;
  /** Milliseconds since the epoch. */
  clock: () => number;
  log: Logger;
  library: Library;
  /** In the order in which their changes are applied. */
  listeners: Listener[];
  mailer: Mailer;
  /** For every address that a customer supplies. */
  fetch: GuardedFetch;
  traffic: Traffic;
  /** Null unless `METRICS_TOKEN` is set. */
  metrics: Metrics | null;
  /** Aborted once the process has been told to stop. */
  stopping: AbortController;
  /** The build's output: `embed`, `scorm`, `media`, `fonts`, `migrations` and `catalogue.json`. */
  assetsDir: string;
}

/** The same, but reading where a long query holds up nobody else. `whom` is whose turn it takes. */
export const forReports = (deps: Deps, whom: string): Deps => ({
  ...deps,
  database: { ...deps.database, orm: deps.database.reportsOrmFor(whom) },
});
