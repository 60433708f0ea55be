import { BILLING_CYCLES, SIGN_IN_STEPS } from '@cybershield/core';
import { z } from 'zod';
import { exactBody } from '../../platform/http/exact-body';
import { DONE, route, type Access, type Route } from '../../platform/http/route';
import { perMinute } from '../../platform/limits/per-minute';
import { subscriptionSchema, viewSubscription } from './view';
import { atStep, signedIn, withRole } from '../../people/sessions/guards';
import { invoiceSchema, listInvoices, openPortal } from './account';
import { orderSchema, orderSeatsSchema, startCheckout } from './checkout';
import { ORDER_STATUSES, readCheckout } from './order-status';
import { refundPurchase } from './refund';
import { changeSeats, offerSeats, seatOfferSchema } from './seats';
import { syncSubscription } from './sync';
import { receiveEvent, signedByStripe } from './webhook';

const url = z.string();

/** All of these stay open during a lapse, since paying is the way out of one. */
export function billingRoutes(): Route[] {
  // Each of these calls Stripe, whose own limit all of our customers share.
  const count = perMinute(60, 'billing requests');
  const counted = <Actor extends { id: string }>(access: Access<Actor>): Access<Actor> => ({
    ...access,
    async admit(c, deps) {
      const actor = await access.admit(c, deps);
      await count(actor.id);
      return actor;
    },
  });
  const admin = counted(withRole('admin'));

  return [
    route(
      { method: 'post', path: '/stripe/webhook', access: signedByStripe },
      async ({ c, deps, actor }) => {
        await receiveEvent(deps, actor);
        return c.json(DONE());
      },
    ),
    route(
      {
        method: 'post',
        path: '/api/v1/billing/checkouts',
        access: counted(signedIn),
        body: orderSchema,
        docs: {
          id: 'startCheckout',
          summary: 'Order seats, and get the address at which to pay. The server sets the price',
          reply: z.object({ id: z.string(), url }),
        },
      },
      ({ deps, actor, body }) => startCheckout(deps, actor, body),
    ),
    route(
      {
        method: 'get',
        path: '/api/v1/billing/checkouts/{checkoutId}',
        // Paying makes the buyer an admin, who has yet to enrol in MFA.
        access: counted(atStep(...SIGN_IN_STEPS, null)),
        params: z.object({ checkoutId: z.string() }),
        docs: {
          id: 'getCheckout',
          summary: 'Get how one of your own orders stands',
          reply: z.object({
            status: z
              .enum(ORDER_STATUSES)
              .meta({ description: '`ended`: paid for, and no longer in force.' }),
            seats: z.int(),
            cycle: z.enum(BILLING_CYCLES),
          }),
        },
      },
      ({ deps, actor, params }) => readCheckout(deps, actor, params.checkoutId),
    ),
    route(
      {
        method: 'get',
        path: '/api/v1/billing/subscription',
        access: admin,
        docs: {
          id: 'getSubscription',
          summary: 'Get the subscription, afresh from Stripe',
          reply: subscriptionSchema,
        },
      },
      async ({ deps, actor: { organisationId } }) => {
        await syncSubscription(deps, organisationId);
        return viewSubscription(deps, organisationId);
      },
    ),
    route(
      {
        method: 'post',
        path: '/api/v1/billing/portal',
        access: admin,
        docs: {
          id: 'openPortal',
          summary: "Get a link into Stripe's billing portal",
          reply: z.object({ url }),
        },
      },
      ({ deps, actor }) => openPortal(deps, actor.organisationId),
    ),
    route(
      {
        method: 'get',
        path: '/api/v1/billing/invoices',
        access: admin,
        docs: {
          id: 'listInvoices',
          summary: 'List the latest 100 invoices',
          reply: z.object({ invoices: z.array(invoiceSchema) }),
        },
      },
      ({ deps, actor }) => listInvoices(deps, actor.organisationId),
    ),
    route(
      {
        method: 'post',
        path: '/api/v1/billing/seat-offers',
        access: admin,
        body: z.object({ seats: orderSeatsSchema }),
        docs: { id: 'offerSeats', summary: 'Price a change of seats', reply: seatOfferSchema },
      },
      ({ deps, actor, body }) => offerSeats(deps, actor.organisationId, body.seats),
    ),
    route(
      {
        method: 'put',
        path: '/api/v1/billing/seats',
        access: admin,
        body: z.object({ offer: z.string().max(1000) }),
        docs: {
          id: 'changeSeats',
          summary: 'Accept an offer. With a `paymentUrl`, the seats wait until it is paid',
          reply: z.object({ paymentUrl: url.nullable() }),
        },
      },
      ({ deps, actor, body }) => changeSeats(deps, actor, body.offer),
    ),
    route(
      {
        method: 'post',
        path: '/api/v1/provider/organisations/{organisationId}/refund',
        access: withRole('quinl'),
        params: z.object({ organisationId: z.string() }),
        body: exactBody({
          askedOn: z.iso
            .date()
            .transform(Date.parse)
            .optional()
            .meta({ description: 'If not today.' }),
        }),
        docs: {
          id: 'refundPurchase',
          summary: 'Refund a first purchase under the 14-day guarantee, which ends it',
          reply: z.object({ refundedPence: z.int() }),
        },
      },
      ({ deps, actor, params, body }) =>
        refundPurchase(deps, actor, params.organisationId, body.askedOn),
    ),
  ];
}
