import type Stripe from 'stripe';
import { isSetUp } from '../../../billing/subscriptions/products';
import {
  connectStripe,
  isKeyRefused,
  isRefusal,
  isStripeError,
  type StripeAccess,
} from '../../../billing/subscriptions/stripe';
import { fault, ok, readingOf, warning, type ClockReading, type Finding } from './finding';

const EVENT_KINDS = ['checkout.session.', 'customer.subscription.'];
const WEBHOOK_FIX = `In Stripe's dashboard, add or enable it, with every ${EVENT_KINDS.join('* and ')}* event.`;

async function checkWebhook(stripe: Stripe, url: string): Promise<Finding[]> {
  const list = stripe.webhookEndpoints.list({ limit: 100 });
  // A restricted key need not be allowed to list them.
  const endpoints = (await list.catch(() => undefined))?.data;
  if (!endpoints) {
    const fix = `See in Stripe's dashboard that it has one for ${url}.`;
    return [warning('The webhook endpoints could not be listed.', fix)];
  }
  const events = endpoints
    .filter((each) => each.url === url && each.status === 'enabled')
    .flatMap((each) => each.enabled_events);
  const isSent = (kind: string) => events.some((name) => name === '*' || name.startsWith(kind));
  if (EVENT_KINDS.every(isSent)) return [];
  return [fault(`No webhook endpoint sends the events to ${url}.`, WEBHOOK_FIX)];
}

function refusalOf(error: Stripe.errors.StripeError): Finding {
  const { message } = error;
  if (isKeyRefused(error))
    return fault(
      'Stripe refuses STRIPE_SECRET_KEY.',
      "Copy the secret key from Stripe's API keys page.",
    );
  return isRefusal(error)
    ? fault(`Stripe refuses a request: ${message}`, "See the request's log in Stripe's dashboard.")
    : fault(
        `Stripe does not answer: ${message}`,
        'Check that this machine can reach api.stripe.com on port 443.',
      );
}

/** Only lists things. */
export async function checkStripe(
  access: StripeAccess | undefined,
  baseUrl: string,
): Promise<{ findings: Finding[]; clock?: ClockReading }> {
  if (!access) return { findings: [ok('No keys are set, so no payment reaches Stripe.')] };
  const { stripe } = await connectStripe(access);
  try {
    const { lastResponse } = await stripe.billingPortal.configurations.list({ limit: 1 });
    const clock = readingOf('Stripe', lastResponse.headers.date);
    const findings = [
      (await isSetUp(stripe))
        ? ok('The key works, and the prices and billing portal are there.')
        : fault('The prices or the billing portal are missing.', 'Run "cybershield stripe-setup".'),
      ...(await checkWebhook(stripe, `${baseUrl}/stripe/webhook`)),
    ];
    if (access.secretKey.includes('_test_')) {
      findings.push(warning('The key is a test key, so no money is taken.', 'Use the live keys.'));
    }
    return { findings, clock };
  } catch (error) {
    if (!isStripeError(error)) throw error;
    return { findings: [refusalOf(error)] };
  }
}
