import { randomUUID } from 'node:crypto';
import { HOUR_MS, MINUTE_MS } from '@cybershield/core';
import { and, eq, ne } from 'drizzle-orm';
import { deleteCookie, getCookie, setCookie } from 'hono/cookie';
import { auditEvent, type Author } from '../../platform/audit/record';
import type { Deps } from '../../platform/deps';
import type { RequestContext } from '../../platform/http/context';
import { hashSecret, newSecret } from '../../platform/secrets/random';
import { aboutMember } from '../members/find';
import { members, type Member } from '../members/tables';
import { readOperator } from '../operator/operations';
import { entitlementOf, type Entitlement } from '../organisations/entitlement';
import { visitorOf } from '../sessions/actor';
import { noteActivity } from '../sessions/idle';
import { cardSessions, signInCards, type CardSession } from './tables';

/** Shorter than an account's, since the device is often shared. */
export const CARD_IDLE_MS = 10 * MINUTE_MS;
const LIFE_MS = 12 * HOUR_MS;

/** The caller behind a card's cookie. It has no role: no guard that asks for one reads this cookie. */
export interface CardActor extends Author {
  kind: 'learner';
  id: string;
  organisationId: string;
  member: Member;
  session: CardSession;
  entitlement: Entitlement;
}

type Times = Pick<CardSession, 'expiresAt' | 'lastActiveAt'>;

export const hasEnded = ({ clock }: Deps, { expiresAt, lastActiveAt }: Times): boolean =>
  Math.min(expiresAt, lastActiveAt + CARD_IDLE_MS) <= clock();

export const noteCardActivity = (deps: Deps, id: string, lastActiveAt: number) =>
  noteActivity(deps, id, lastActiveAt, cardSessions);

/** A session's token, and the changes that start it in place of any other that the card has. */
export function newCardSession({ database: { orm }, clock }: Deps, cardId: string) {
  const token = newSecret();
  const now = clock();
  const times = { lastActiveAt: now, expiresAt: now + LIFE_MS };
  const session = { id: randomUUID(), cardId, tokenHash: hashSecret(token), ...times };
  const changes = [
    orm.delete(cardSessions).where(eq(cardSessions.cardId, cardId)),
    orm.insert(cardSessions).values(session),
  ];
  return { token, changes };
}

export async function readCardActor(
  deps: Deps,
  visitor: Author,
  token: string,
): Promise<CardActor | null> {
  const found = await deps.database.orm
    .select({
      session: cardSessions,
      member: members,
      termsVersion: signInCards.termsVersion,
      entitlement: entitlementOf(members.organisationId).mapWith(
        (json: string) => JSON.parse(json) as Entitlement,
      ),
    })
    .from(cardSessions)
    .innerJoin(signInCards, eq(signInCards.id, cardSessions.cardId))
    .innerJoin(members, eq(members.id, signInCards.memberId))
    .where(and(eq(cardSessions.tokenHash, hashSecret(token)), ne(members.status, 'deactivated')))
    .get();
  if (!found || hasEnded(deps, found.session)) return null;
  const { termsVersion, ...held } = found;
  // New terms are accepted on signing in.
  if (termsVersion !== (await readOperator(deps)).termsVersion) return null;
  const { id, organisationId } = held.member;
  return { ...visitor, ...held, kind: 'learner', id, organisationId };
}

/** It has no expiry, so closing the browser forgets it. */
function cookieOf({ settings }: Deps) {
  const secure = settings.baseUrl.startsWith('https:');
  const name = `${secure ? '__Host-' : ''}cybershield.card`;
  return { name, options: { path: '/', secure, httpOnly: true, sameSite: 'Lax' } as const };
}

export function setCardCookie(c: RequestContext, deps: Deps, token: string): void {
  const { name, options } = cookieOf(deps);
  setCookie(c, name, token, options);
}

/** Null when there is no card's cookie, or its session has ended. */
export async function cardActor(c: RequestContext, deps: Deps): Promise<CardActor | null> {
  const token = getCookie(c, cookieOf(deps).name);
  return token ? readCardActor(deps, visitorOf(c), token) : null;
}

export function endCardSession(
  deps: Deps,
  author: Author & Pick<Member, 'id' | 'organisationId'>,
  sessionId: string,
) {
  const { orm, write } = deps.database;
  return write([
    orm.delete(cardSessions).where(eq(cardSessions.id, sessionId)),
    auditEvent(deps, author, { type: 'session.signed-out', ...aboutMember(author) }),
  ]);
}

/** Ends any card's session in this browser, and removes its cookie. */
export async function signCardOut(c: RequestContext, deps: Deps): Promise<void> {
  const { name, options } = cookieOf(deps);
  if (!getCookie(c, name)) return;
  const actor = await cardActor(c, deps);
  if (actor) await endCardSession(deps, actor, actor.session.id);
  deleteCookie(c, name, options);
}
