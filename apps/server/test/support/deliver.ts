import { DELIVERY_HANDLERS } from '../../src/app/domains';
import type { Deps } from '../../src/platform/deps';
import { createDispatcher } from '../../src/platform/outbox/deliver';

/** Delivers all that is due, and waits until each has been tried. */
export async function deliverDue(deps: Deps): Promise<void> {
  const dispatcher = createDispatcher(deps, DELIVERY_HANDLERS);
  await dispatcher.dispatch();
  await dispatcher.settled();
}
