import type { Command } from 'commander';
import { setUpStripe } from '../../billing/subscriptions/products';
import { isStripeError } from '../../billing/subscriptions/stripe';
import { StartupError } from '../../platform/config/startup-error';
import type { WithDeps } from './context';

export function addBillingCommands(program: Command, withDeps: WithDeps): void {
  program
    .command('stripe-setup')
    .description('create the product, prices and billing portal in Stripe; safe to repeat')
    .action(() =>
      withDeps(async (deps) => {
        if (!deps.settings.stripe) {
          throw new StartupError('Set STRIPE_SECRET_KEY and STRIPE_WEBHOOK_SECRET first.');
        }
        const report = await setUpStripe(deps).catch((error: unknown) => {
          throw isStripeError(error) ? new StartupError(`Stripe said: ${error.message}`) : error;
        });
        console.log(report.join('\n'));
      }),
    );
}
