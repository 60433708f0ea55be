import type { Settings } from '../src/platform/config/settings';
import type { Deps } from '../src/platform/deps';
import type { Listener } from '../src/platform/http/listen';

// All that `src` takes from local mode. What is large loads when it is needed.
export { openMailbox } from './mailbox';
export { keptSecret, localSecret } from './secrets';

export const standInStripe = async (settings: Settings) =>
  (await import('./stripe/local-stripe')).standInAccess(settings);

export const serveLocally = async (deps: Deps, listeners: Listener[]) =>
  (await import('./local-mode')).serveLocally(deps, listeners);
