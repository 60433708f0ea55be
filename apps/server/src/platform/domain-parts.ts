import type { Deps } from './deps';
import type { Route } from './http/route';
import type { DeliveryHandler } from './outbox/delivery-handlers';

/** It must be safe to repeat and to run in several processes, and catch up after downtime. */
export interface Job {
  /** A label of the metrics, so it stays as it is. */
  name: string;
  everyMs: number;
  run: (deps: Deps, stopping?: AbortSignal) => Promise<void>;
}

/** What a domain adds to a running server. Its listeners are apart, since commands need those too. */
export interface Domain {
  /** Called for each app, since some routes keep counters. */
  routes(): Route[];
  jobs?: Job[];
  deliveryHandlers?: DeliveryHandler[];
}
