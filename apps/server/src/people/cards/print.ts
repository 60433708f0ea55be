import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { HOUR_MS, MOST_CARDS, productNameOf } from '@cybershield/core';
import { and, eq, gt, inArray, max, notExists, sql } from 'drizzle-orm';
import { z } from 'zod';
import { auditEventEach } from '../../platform/audit/record';
import { auditEvents } from '../../platform/audit/tables';
import { insertMany } from '../../platform/db/insert-many';
import { isConflict, precondition } from '../../platform/db/preconditions';
import type { Deps } from '../../platform/deps';
import { ApiError } from '../../platform/http/api-error';
import { inDocumentsThread } from '../../platform/threads/documents';
import { findBrand, findPrintLogo } from '../branding/find';
import { members } from '../members/tables';
import { requireOrganisation } from '../organisations/operations';
import type { MemberActor } from '../sessions/guards';
import { defineSeal } from '../tokens/seal';
import { findPrinted, mayPrintFor, type Audience } from './candidates';
import { hashesOf, newFullCode } from './code';
import type { renderCards } from './pdf/render';
import { signInCards, type Card } from './tables';

// Printing takes two requests. The first draws a sheet and stores nothing. The second, sent once
// the browser has that sheet, makes its cards work. So a download that fails changes no card.

interface Drawn extends Pick<Card, 'id' | 'memberId' | 'codeHash' | 'fullCodeHash'> {
  /** The card that it replaces, and whether that had been used. */
  oldId: string | null;
  wasUsed: boolean;
}

interface Ticket {
  cards: Drawn[];
  issuedBy: string;
  expiresAt: number;
  /** The latest audit event when the sheet was drawn. */
  lastEventId: number;
}

const tickets = defineSeal<Ticket>('card-sheet');
const drawCards = inDocumentsThread<typeof renderCards>('renderCards');

/** Room for the ticket of a full sheet. */
export const TICKET_BYTES = 500 * MOST_CARDS;

export const sheetSchema = z
  .object({
    pdf: z.string().meta({ description: 'In base64.' }),
    ticket: z.string().meta({ description: 'The cards work once this has been sent back.' }),
    count: z.int(),
    hasMore: z.boolean().meta({ description: 'Whether others still lack a card.' }),
  })
  .meta({ id: 'CardSheet' });

export async function drawSheet(
  deps: Deps,
  actor: MemberActor,
  audience: Audience,
): Promise<z.infer<typeof sheetSchema>> {
  const [latest] = await deps.database.orm.select({ id: max(auditEvents.id) }).from(auditEvents);
  const found = await findPrinted(deps, actor, audience);
  const hasMore = found.length > MOST_CARDS;
  if (found.length === 0) throw new ApiError('NO_CARDS', 'Nobody here needs, or can have, a card.');
  // A second sheet would begin with the same people again.
  if (hasMore && (audience.replaces ?? 'none') !== 'none') {
    const message = `At most ${MOST_CARDS} cards can be replaced at once. Choose a smaller team.`;
    throw new ApiError('LIMIT_REACHED', message);
  }
  const people = found.slice(0, MOST_CARDS).map((each) => ({ ...each, code: newFullCode() }));
  const { organisationId } = actor;
  const { baseUrl, secretKey } = deps.settings;
  const brand = await findBrand(deps, organisationId);
  const png = await findPrintLogo(deps, brand);
  const sheet = {
    organisationName: (await requireOrganisation(deps, organisationId)).name,
    productName: productNameOf(brand),
    accent: brand?.colours.light.accent,
    logo: png && brand?.logo && { ...brand.logo, png },
    address: `${baseUrl}/card`,
    printedAt: deps.clock(),
    cards: people.map(({ name, staffNumber, department, code }) => ({
      ...{ name, staffNumber, department, code },
      // A browser sends a fragment to nobody, so the code reaches no log and no Referer header.
      url: `${baseUrl}/card${brand ? `?org=${organisationId}` : ''}#${code}`,
    })),
  };
  const pdf = await drawCards(organisationId, sheet, join(deps.assetsDir, 'fonts'));
  const cards = people.map(({ id, code, cardId, lastUsedAt }) => ({
    ...{ id: randomUUID(), memberId: id, ...hashesOf(deps, code) },
    ...{ oldId: cardId, wasUsed: lastUsedAt !== null },
  }));
  const ticket = {
    cards,
    issuedBy: actor.member.id,
    expiresAt: deps.clock() + HOUR_MS,
    lastEventId: latest?.id ?? 0,
  };
  return {
    pdf: Buffer.from(pdf).toString('base64'),
    ticket: tickets.seal(secretKey, ticket),
    count: cards.length,
    hasMore,
  };
}

const outOfDate = () =>
  new ApiError(
    'SHEET_OUT_OF_DATE',
    'These people or their cards have changed since the sheet was made, so no card was issued. Print again.',
  );

/** Makes a sheet's cards work, and stops those that they replace. It is safe to repeat. */
export async function issueCards(deps: Deps, actor: MemberActor, sealed: string): Promise<void> {
  const { database } = deps;
  const { orm } = database;
  const ticket = tickets.open(deps.settings.secretKey, sealed);
  if (ticket?.issuedBy !== actor.member.id || ticket.expiresAt <= deps.clock()) throw outOfDate();
  const { cards, issuedBy } = ticket;
  const memberIds = cards.map(({ memberId }) => memberId);
  const theirs = inArray(signInCards.memberId, memberIds);
  const allowed = orm.$count(members, and(inArray(members.id, memberIds), mayPrintFor(actor)));
  // A card that was issued or first used meanwhile is one that nobody agreed to replace.
  const asDrawn = sql`not exists (select 1 from json_each(${JSON.stringify(cards)}) as drawn
    join ${signInCards} on ${eq(signInCards.memberId, sql`drawn.value ->> 'memberId'`)}
    where ${signInCards.id} is not drawn.value ->> 'oldId'
      or (${signInCards.pinHash} is not null and not drawn.value ->> 'wasUsed'))`;
  // Cancelling leaves no row, so without this a ticket that is sent again would revive a lost card.
  const cancelledSince = orm
    .select()
    .from(auditEvents)
    .where(
      and(
        inArray(auditEvents.subjectId, memberIds),
        eq(auditEvents.type, 'card.cancelled'),
        gt(auditEvents.id, ticket.lastEventId),
      ),
    );
  const audit = (type: string, replaces: boolean) =>
    auditEventEach(
      deps,
      actor,
      { type, organisationId: actor.organisationId },
      cards.filter(({ oldId }) => (oldId !== null) === replaces).map(({ memberId }) => memberId),
    );
  const issuedAt = deps.clock();
  try {
    await database.write([
      precondition(database, sql`${allowed} = ${cards.length} and ${asDrawn}`),
      precondition(database, notExists(cancelledSince)),
      orm.delete(signInCards).where(theirs),
      insertMany(
        database,
        signInCards,
        cards.map((card) => ({ ...card, issuedAt, issuedBy })),
      ),
      audit('card.issued', false),
      audit('card.replaced', true),
    ]);
  } catch (error) {
    if (!isConflict(error)) throw error;
    const ids = cards.map(({ id }) => id);
    if ((await orm.$count(signInCards, inArray(signInCards.id, ids))) === 0) throw outOfDate();
  }
}
