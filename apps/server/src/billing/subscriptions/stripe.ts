import type Stripe from 'stripe';
import type { Deps } from '../../platform/deps';
import { ApiError } from '../../platform/http/api-error';

export interface StripeAccess {
  secretKey: string;
  webhookSecret: string;
  /** Only for the stand-in. */
  address?: { host: string; port: number; protocol: 'http' };
}

interface Payments {
  stripe: Stripe;
  webhookSecret: string;
}

declare module '../../platform/deps' {
  interface Deps {
    /** Null where every subscription is manual. */
    payments: Payments | null;
  }
}

/** The SDK is large, and a server on manual subscriptions never loads it. */
export async function connectStripe({ secretKey, webhookSecret, address }: StripeAccess) {
  const { default: Client } = await import('stripe');
  // The SDK repeats a call under the same idempotency key, so a retry never charges twice.
  const options = { timeout: 6000, maxNetworkRetries: 1, telemetry: false, ...address };
  return { stripe: new Client(secretKey, options), webhookSecret };
}

export function requirePayments({ payments }: Deps): Payments {
  if (payments) return payments;
  throw new ApiError('BILLING_UNAVAILABLE', 'Online payment is not set up here. Ask for a quote.');
}

export const isStripeError = (error: unknown): error is Stripe.errors.StripeError =>
  error instanceof Error && 'type' in error && String(error.type).startsWith('Stripe');

/** Whether Stripe understood a request and said no, so that repeating it would not help. */
export const isRefusal = (error: unknown): error is Stripe.errors.StripeError =>
  isStripeError(error) && ['StripeInvalidRequestError', 'StripeCardError'].includes(error.type);

export const isKeyRefused = ({ statusCode }: Stripe.errors.StripeError): boolean =>
  statusCode === 401 || statusCode === 403;

/** What to tell someone whose request Stripe failed. */
export function explainStripeError(error: Stripe.errors.StripeError): ApiError {
  const { message } = error;
  // Stripe's own message quotes part of the key.
  if (isKeyRefused(error)) {
    return new ApiError(
      'BILLING_UNAVAILABLE',
      'Online payment is not set up correctly. Please contact us.',
    );
  }
  return isRefusal(error)
    ? new ApiError('PAYMENT_REFUSED', `Our payment provider refused this: ${message}`)
    : new ApiError(
        'PAYMENTS_FAILING',
        'Our payment provider is not responding. Please try again in a moment.',
      );
}

export const idOf = (object: string | { id: string }): string =>
  typeof object === 'string' ? object : object.id;

/** What the pricing page needs to know. */
export const billingOptions = ({ payments, settings }: Deps) => ({
  canBuyOnline: payments !== null,
  addsVat: settings.stripeTax,
});
