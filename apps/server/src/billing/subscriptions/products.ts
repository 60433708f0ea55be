import { createHash } from 'node:crypto';
import { BILLING_CYCLES, CYCLE_TERMS, PRICE_TIERS, type BillingCycle } from '@cybershield/core';
import type Stripe from 'stripe';
import type { Deps } from '../../platform/deps';
import { ApiError } from '../../platform/http/api-error';
import { isStripeError, requirePayments } from './stripe';

const PRODUCT_ID = 'cybershield_seats';
/** Software as a service, for business use. */
const TAX_CODE = 'txcd_10103001';

/** Pence per seat for the whole cycle. With the discount they have a decimal part. */
function tiersOf(cycle: BillingCycle) {
  const { years, discountPercent } = CYCLE_TERMS[cycle];
  return PRICE_TIERS.map((tier) => ({
    upTo: tier === PRICE_TIERS.at(-1) ? ('inf' as const) : tier.to,
    pence: String((tier.ratePence * years * (100 - discountPercent)) / 100),
  }));
}

/** It changes with the prices, so Stripe can never be asked for a total that the site did not show. */
function lookupKey(cycle: BillingCycle): string {
  const hash = createHash('sha256')
    .update(JSON.stringify(tiersOf(cycle)))
    .digest('hex');
  return `cybershield_${cycle}_${hash.slice(0, 8)}`;
}

const findPrice = async (stripe: Stripe, cycle: BillingCycle) =>
  (await stripe.prices.list({ lookup_keys: [lookupKey(cycle)], active: true })).data[0];

async function findPortal(stripe: Stripe) {
  for await (const portal of stripe.billingPortal.configurations.list({ active: true })) {
    if (portal.metadata?.product === PRODUCT_ID) return portal;
  }
  return undefined;
}

/** Whether the Stripe account has all that a purchase needs. */
export async function isSetUp(stripe: Stripe): Promise<boolean> {
  const prices = BILLING_CYCLES.map((cycle) => findPrice(stripe, cycle));
  return (await Promise.all([...prices, findPortal(stripe)])).every(Boolean);
}

function requireSetUp(deps: Deps, found: { id: string } | undefined): string {
  if (found) return found.id;
  deps.log.error('Stripe lacks our prices or portal. Run "cybershield stripe-setup".');
  throw new ApiError('BILLING_UNAVAILABLE', 'Online payment is not ready yet. Please contact us.');
}

export const requirePrice = async (deps: Deps, cycle: BillingCycle) =>
  requireSetUp(deps, await findPrice(requirePayments(deps).stripe, cycle));

export const requirePortal = async (deps: Deps) =>
  requireSetUp(deps, await findPortal(requirePayments(deps).stripe));

async function createPrice(stripe: Stripe, cycle: BillingCycle) {
  const { Decimal } = (await import('stripe')).default;
  return stripe.prices.create({
    product: PRODUCT_ID,
    lookup_key: lookupKey(cycle),
    transfer_lookup_key: true,
    currency: 'gbp',
    tax_behavior: 'exclusive',
    recurring: { interval: 'year', interval_count: CYCLE_TERMS[cycle].years },
    billing_scheme: 'tiered',
    tiers_mode: 'volume',
    tiers: tiersOf(cycle).map(({ upTo, pence }) => ({
      up_to: upTo,
      unit_amount_decimal: Decimal.from(pence),
    })),
  });
}

const createPortal = (stripe: Stripe, baseUrl: string) =>
  stripe.billingPortal.configurations.create({
    name: 'CyberShield',
    metadata: { product: PRODUCT_ID },
    business_profile: {
      privacy_policy_url: `${baseUrl}/privacy-policy`,
      terms_of_service_url: `${baseUrl}/terms-of-service`,
    },
    features: {
      invoice_history: { enabled: true },
      payment_method_update: { enabled: true },
      customer_update: { enabled: true, allowed_updates: ['name', 'email', 'address', 'tax_id'] },
      subscription_cancel: { enabled: true, mode: 'at_period_end', proration_behavior: 'none' },
      // Seats change in the console alone, where they cannot go below those in use.
      subscription_update: { enabled: false },
    },
  });

/** Creates whatever the Stripe account lacks, and says what it found and made. */
export async function setUpStripe(deps: Deps): Promise<string[]> {
  const { stripe } = requirePayments(deps);
  const report: string[] = [];
  async function ensure(
    name: string,
    found: { id: string } | undefined,
    create: () => Promise<{ id: string }>,
  ) {
    report.push(`${name}: ${found ? `found ${found.id}` : `created ${(await create()).id}`}`);
  }

  const product = await stripe.products.retrieve(PRODUCT_ID).catch((error: unknown) => {
    if (isStripeError(error) && error.code === 'resource_missing') return undefined;
    throw error;
  });
  const details = { name: 'CyberShield security training', unit_label: 'seat', tax_code: TAX_CODE };
  await ensure('Product', product, () => stripe.products.create({ id: PRODUCT_ID, ...details }));
  for (const cycle of BILLING_CYCLES) {
    await ensure(`Price (${cycle})`, await findPrice(stripe, cycle), () =>
      createPrice(stripe, cycle),
    );
  }
  await ensure('Billing portal', await findPortal(stripe), () =>
    createPortal(stripe, deps.settings.baseUrl),
  );
  return report;
}
