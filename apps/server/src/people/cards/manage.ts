import { isoTime, timeSchema } from '@cybershield/core';
import { and, desc, eq, inArray, sql } from 'drizzle-orm';
import { z } from 'zod';
import { auditEvent } from '../../platform/audit/record';
import { auditEvents } from '../../platform/audit/tables';
import type { Deps } from '../../platform/deps';
import { aboutMember } from '../members/find';
import { members, type Member } from '../members/tables';
import type { MemberActor } from '../sessions/guards';
import { mayPrintFor } from './candidates';
import { signInCards } from './tables';

const HISTORY_TYPES = ['card.issued', 'card.replaced', 'card.cancelled'];
const MOST_HISTORY = 20;

export const cardStatusSchema = z
  .object({
    card: z
      .object({
        issuedAt: timeSchema,
        issuedByName: z.string().nullable(),
        firstUsedAt: timeSchema.nullable(),
        lastUsedAt: timeSchema.nullable(),
      })
      .nullable(),
    mayPrint: z.boolean().meta({ description: 'Whether the caller may print them one.' }),
    history: z
      .array(z.object({ type: z.string(), at: timeSchema, byName: z.string().nullable() }))
      .meta({ description: `The latest ${MOST_HISTORY} times that one was printed or cancelled.` }),
  })
  .meta({ id: 'CardStatus' });

export async function viewCardStatus(
  { database: { orm } }: Deps,
  actor: MemberActor,
  { id, organisationId }: Member,
): Promise<z.infer<typeof cardStatusSchema>> {
  const found = await orm
    .select({ card: signInCards, issuedByName: members.name })
    .from(signInCards)
    .leftJoin(members, eq(members.id, signInCards.issuedBy))
    .where(eq(signInCards.memberId, id))
    .get();
  // Events stay under the id of a record that has been merged into this one.
  const theirIds = sql`(select ${id} union select former.value
    from audit_events as merged, json_each(merged.details, '$.formerIds') as former
    where merged.subject_id = ${id} and +merged.type = 'member.merged')`;
  const history = await orm
    .select({ type: auditEvents.type, at: auditEvents.at, byName: members.name })
    .from(auditEvents)
    .leftJoin(
      members,
      and(eq(members.accountId, auditEvents.actorId), eq(members.organisationId, organisationId)),
    )
    .where(and(inArray(auditEvents.subjectId, theirIds), inArray(auditEvents.type, HISTORY_TYPES)))
    .groupBy(auditEvents.id)
    .orderBy(desc(auditEvents.id))
    .limit(MOST_HISTORY);
  const isPrinter = actor.role === 'admin' || actor.role === 'manager';
  return {
    card: found
      ? {
          issuedAt: new Date(found.card.issuedAt).toISOString(),
          issuedByName: found.issuedByName,
          firstUsedAt: isoTime(found.card.firstUsedAt),
          lastUsedAt: isoTime(found.card.lastUsedAt),
        }
      : null,
    mayPrint:
      isPrinter && (await orm.$count(members, and(eq(members.id, id), mayPrintFor(actor)))) > 0,
    history: history.map((event) => ({ ...event, at: new Date(event.at).toISOString() })),
  };
}

/** Stops a member's card, if they have one, with its session and learner tokens. */
export async function cancelCard(deps: Deps, actor: MemberActor, member: Member): Promise<void> {
  const { orm, write } = deps.database;
  const theirs = eq(signInCards.memberId, member.id);
  if ((await orm.$count(signInCards, theirs)) === 0) return;
  await write([
    orm.delete(signInCards).where(theirs),
    auditEvent(deps, actor, { type: 'card.cancelled', ...aboutMember(member) }),
  ]);
}
