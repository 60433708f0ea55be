import { cardCodeSchema, MOST_CARDS } from '@cybershield/core';
import { z } from 'zod';
import { DONE, doneSchema, route } from '../../platform/http/route';
import { perMinute } from '../../platform/limits/per-minute';
import { requireOverseen } from '../members/scope';
import { sessionActor } from '../sessions/actor';
import { entitled, owning, visitor, withRole } from '../sessions/guards';
import { endSession } from '../sessions/manage';
import { clearCookie } from '../sessions/sign-in';
import { sessionReplySchema } from '../sessions/view';
import { audienceSchema, previewCards, previewSchema } from './candidates';
import { cancelCard, cardStatusSchema, viewCardStatus } from './manage';
import { drawSheet, issueCards, sheetSchema, TICKET_BYTES } from './print';
import { cardActor, endCardSession, readCardActor, setCardCookie } from './session';
import { cardFactsSchema, cardSignInSchema, inspectCard, signInByCard } from './sign-in';
import { viewCardSession } from './view-session';

const SHEETS_PER_MINUTE = 30;

const printer = entitled('manager', 'admin');
const ofMember = z.object({ memberId: z.string() });

export function cardRoutes() {
  const countSheet = perMinute(SHEETS_PER_MINUTE, 'sheets of cards for one person');
  return [
    route(
      {
        method: 'post',
        path: '/api/v1/auth/inspect-card',
        access: visitor,
        body: z.object({ code: cardCodeSchema }),
        docs: {
          id: 'inspectCard',
          summary: 'Say whose sign-in card this is, and what they must give. It changes nothing',
          reply: cardFactsSchema,
        },
      },
      ({ deps, actor, body }) => inspectCard(deps, actor, body.code),
    ),
    route(
      {
        method: 'post',
        path: '/api/v1/auth/card-sign-in',
        access: visitor,
        body: cardSignInSchema,
        docs: {
          id: 'signInByCard',
          summary: 'Sign in with a card and its PIN, which opens learning only',
          reply: sessionReplySchema,
        },
      },
      async ({ c, deps, actor, body }) => {
        const token = await signInByCard(deps, actor, body);
        // Whoever was here before must not be found again when this person signs out.
        const [account, card] = [await sessionActor(c, deps), await cardActor(c, deps)];
        if (card) await endCardSession(deps, card, card.session.id);
        if (account) {
          await endSession(deps, account, account.session.id);
          await clearCookie(c, deps);
        }
        setCardCookie(c, deps, token);
        return viewCardSession(deps, await readCardActor(deps, actor, token));
      },
    ),
    route(
      {
        method: 'post',
        path: '/api/v1/sign-in-cards/preview',
        access: printer,
        body: audienceSchema,
        isReport: true,
        docs: {
          id: 'previewCards',
          summary: 'Count and list those who would get a sign-in card',
          reply: previewSchema,
        },
      },
      ({ deps, actor, body }) => previewCards(deps, actor, body),
    ),
    route(
      {
        method: 'post',
        path: '/api/v1/sign-in-cards/sheets',
        access: printer,
        body: audienceSchema,
        isReport: true,
        docs: {
          id: 'drawCardSheet',
          summary: `Draw a sheet of up to ${MOST_CARDS} sign-in cards, which do not work until they are issued`,
          reply: sheetSchema,
        },
      },
      async ({ deps, actor, body }) => {
        await countSheet(actor.id);
        return drawSheet(deps, actor, body);
      },
    ),
    route(
      {
        method: 'post',
        path: '/api/v1/sign-in-cards',
        access: printer,
        body: z.object({ ticket: z.string() }),
        bodyLimit: TICKET_BYTES,
        docs: {
          id: 'issueCards',
          summary: "Make a sheet's cards work, and stop those that they replace",
          reply: doneSchema,
        },
      },
      ({ deps, actor, body }) => issueCards(deps, actor, body.ticket).then(DONE),
    ),
    route(
      {
        method: 'get',
        path: '/api/v1/members/{memberId}/sign-in-card',
        access: owning(withRole('manager', 'admin', 'viewer'), 'memberId', requireOverseen),
        params: ofMember,
        docs: {
          id: 'getCardStatus',
          summary: "Say who printed a member's sign-in cards, and when",
          reply: cardStatusSchema,
        },
      },
      ({ deps, actor }) => viewCardStatus(deps, actor, actor.owned),
    ),
    route(
      {
        method: 'delete',
        path: '/api/v1/members/{memberId}/sign-in-card',
        // A lost card still opens certificates in a lapse.
        access: owning(withRole('manager', 'admin'), 'memberId', requireOverseen),
        params: ofMember,
        docs: { id: 'cancelCard', summary: "Stop a member's sign-in card", reply: doneSchema },
      },
      ({ deps, actor }) => cancelCard(deps, actor, actor.owned).then(DONE),
    ),
  ];
}
