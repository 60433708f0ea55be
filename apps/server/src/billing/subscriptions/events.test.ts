import { DAY_MS, HOUR_MS } from '@cybershield/core';
import fc from 'fast-check';
import { afterAll, expect, it } from 'vitest';
import { findById } from '../../people/accounts/find';
import { startShop } from '../../../test/support/stripe';
import { reconcile } from './jobs';
import { findBilling } from './sync';

const shop = await startShop();
const { stripe, deps } = shop;
afterAll(shop.stop);
const GRACE_MS = 14 * DAY_MS;

const happenings = fc.array(
  fc.oneof(
    fc.constantFrom(
      ...(['cancel', 'resume', 'bad-card', 'good-card', 'skip-period', 'skip-grace'] as const),
    ),
    fc.integer({ min: 1, max: 600 }),
  ),
  { maxLength: 8 },
);
/** Which of the events so far to send after each happening. Any may come twice, late or never. */
const deliveries = fc.array(fc.array(fc.nat(), { maxLength: 4 }), { minLength: 9, maxLength: 9 });

it('ends in the state that Stripe holds, whatever the order, repeats and gaps of its events', async () => {
  await fc.assert(
    fc.asyncProperty(happenings, deliveries, fc.boolean(), async (steps, picks, hearsLast) => {
      stripe.state.events.length = 0;
      const { session, account } = await shop.shopper();
      stripe.actions.checkout.pay(session);
      const [subscription] = stripe.state.subscriptions;
      const [item] = subscription!.items.data;
      const { events } = stripe.state;
      const send = (chosen: typeof events) =>
        Promise.all(chosen.map((event) => stripe.send(event)));

      for (const [index, step] of [null, ...steps].entries()) {
        if (typeof step === 'string') stripe.actions.inPortal(subscription!, step);
        else if (step && subscription!.status === 'active') {
          item.quantity = step;
          stripe.ledger.changed(subscription!);
        }
        const statuses = await send(picks[index]!.map((pick) => events[pick % events.length]!));
        expect(statuses.filter((status) => status !== 200)).toEqual([]);
      }
      // Either the events arrive in the end, last first, or none does and reconciliation finds out.
      if (hearsLast) await send(events.toReversed());
      else {
        shop.wait(6 * HOUR_MS);
        await reconcile(deps);
      }

      const {
        status,
        cancel_at: cancelAt,
        ended_at: endedAt,
        cancellation_details: why,
      } = subscription!;
      const unpaid = status === 'past_due' || why.reason === 'payment_failed';
      const stopsAt = endedAt ?? cancelAt;
      const endsAt = unpaid
        ? item.current_period_start * 1000 + GRACE_MS
        : stopsAt === null
          ? item.current_period_end * 1000 + GRACE_MS
          : stopsAt * 1000;
      const { member } = (await findById(deps, account.id))!;
      expect(await findBilling(deps, member!.organisationId)).toMatchObject({
        granted: { seats: item.quantity, endsAt },
        link: { subscriptionId: subscription!.id },
      });
      expect(
        (await shop.auditOf(member!.organisationId)).filter((type) => /created/.test(type)),
      ).toHaveLength(1);
      // Later runs need not reconcile this one.
      await deps.payments!.stripe.subscriptions.cancel(subscription!.id).catch(() => undefined);
      await stripe.deliver();
    }),
    { seed: 6, numRuns: 25 },
  );
});
