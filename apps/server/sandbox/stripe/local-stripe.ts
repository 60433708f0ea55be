import type { StripeAccess } from '../../src/billing/subscriptions/stripe';
import type { Settings } from '../../src/platform/config/settings';
import type { Deps } from '../../src/platform/deps';
import { keptState } from '../kept-state';
import { ownAddress } from '../own-address';
import { localSecret } from '../secrets';
import { createStandIn } from './stand-in';
import { emptyState } from './state';

/** Local mode's stand-in shares the sample intranet's port. */
export function standInAccess(settings: Settings): StripeAccess {
  const secret = localSecret(settings, 'stripe-key');
  return {
    secretKey: `sk_test_${secret}`,
    webhookSecret: `whsec_${secret}`,
    address: { host: ownAddress(settings.host), port: settings.port + 1, protocol: 'http' },
  };
}

/** The stand-in, with its state kept in the data folder. It sends events as they happen. */
export function localStripe({ settings, clock, log }: Deps, ownUrl: string, server: string) {
  const { state, save } = keptState(settings, 'stripe', emptyState());
  // What an earlier release kept may lack some of the lists.
  Object.assign(state, { ...emptyState(), ...state });
  const standIn = createStandIn({
    ...{ ...standInAccess(settings), clock, state, ownUrl },
    productUrl: settings.baseUrl,
    webhookUrl: `${server}/stripe/webhook`,
    onChange() {
      if (state.events.length > 0)
        standIn.deliver().catch((err: unknown) => log.warn({ err }, 'event lost'));
      save();
    },
  });
  return standIn.app;
}
