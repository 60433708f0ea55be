import { isoTime, MOST_CARDS, timeSchema } from '@cybershield/core';
import { and, eq, inArray, isNull, not, sql, type SQL } from 'drizzle-orm';
import { z } from 'zod';
import type { Deps } from '../../platform/deps';
import { isCurrent, overseen, requireOverseen } from '../members/scope';
import { isLearner } from '../members/seats';
import { members } from '../members/tables';
import { permissionDenied, type MemberActor } from '../sessions/guards';
import { beneath } from '../teams/tree';
import { hasCard, hasNoOtherSignIn } from './holders';
import { signInCards } from './tables';

const MOST_NAMED = 1000;

/** Whom a sheet is for. With neither a team nor people, it is everyone whom the caller oversees. */
export const audienceSchema = z
  .object({
    managerId: z.string().optional().meta({ description: 'Everyone beneath this manager.' }),
    memberIds: z.array(z.string()).min(1).max(MOST_NAMED).optional(),
    includesOthers: z.boolean().optional().meta({
      description: 'For admins: also those with an address, host or LMS, but no account here.',
    }),
    replaces: z.enum(['none', 'unused', 'all']).optional().meta({
      description: 'Which of their present cards stop working. Those with none always get one.',
    }),
  })
  .meta({ id: 'CardAudience' });
export type Audience = z.infer<typeof audienceSchema>;

const canLearn = and(isCurrent, isLearner);
const hasNoAccount = isNull(members.accountId);

/**
 * Whoever prints a card could use it, so nobody gets one for a person with an account. Only an admin
 * can know that an address or an outside sign-in is of no use to someone.
 */
export const mayPrintFor = (actor: MemberActor) =>
  and(overseen(actor), canLearn, actor.role === 'admin' ? hasNoAccount : hasNoOtherSignIn);

async function readAudience(deps: Deps, actor: MemberActor, audience: Audience) {
  const { managerId, memberIds, includesOthers, replaces = 'none' } = audience;
  if (includesOthers && actor.role !== 'admin') throw permissionDenied();
  const manager =
    managerId === undefined
      ? undefined
      : managerId === actor.member.id
        ? actor.member
        : await requireOverseen(deps, actor, managerId);
  const asked = and(
    overseen(actor),
    canLearn,
    manager && beneath(manager.id),
    memberIds && inArray(members.id, memberIds),
  );
  const eligible = and(asked, includesOthers ? hasNoAccount : hasNoOtherSignIn);
  const replaced = { none: not(hasCard), unused: isNull(signInCards.pinHash), all: undefined };
  return { manager, asked, eligible, printed: and(eligible, replaced[replaces]) };
}

/** In the order of printing, which keeps each department's cards together. */
const selectPeople = ({ database }: Deps, where: SQL | undefined, limit: number) =>
  database.orm
    .select({
      id: members.id,
      name: members.name,
      staffNumber: members.staffNumber,
      department: members.department,
      cardId: signInCards.id,
      issuedAt: signInCards.issuedAt,
      lastUsedAt: signInCards.lastUsedAt,
    })
    .from(members)
    .leftJoin(signInCards, eq(signInCards.memberId, members.id))
    .where(where)
    .orderBy(
      sql`${members.department} collate nocase`,
      sql`${members.name} collate nocase`,
      members.id,
    )
    .limit(limit);

/** Those who would get a card, up to one more than a sheet holds. */
export const findPrinted = async (deps: Deps, actor: MemberActor, audience: Audience) =>
  selectPeople(deps, (await readAudience(deps, actor, audience)).printed, MOST_CARDS + 1);

export const previewSchema = z
  .object({
    managerName: z.string().nullable(),
    withoutCard: z.int(),
    unused: z.int().meta({ description: 'Those whose card has yet to be used.' }),
    inUse: z.int(),
    withAccount: z.int().meta({ description: 'Those who log in here, and so get no card.' }),
    others: z.int().meta({ description: 'Those whom `includesOthers` is about.' }),
    people: z
      .array(
        z.object({
          id: z.string(),
          name: z.string(),
          staffNumber: z.string().nullable(),
          department: z.string().nullable(),
          issuedAt: timeSchema.nullable(),
          lastUsedAt: timeSchema.nullable(),
        }),
      )
      .meta({ description: `The first ${MOST_CARDS} of those who would get a card.` }),
  })
  .meta({ id: 'CardPreview' });

export async function previewCards(
  deps: Deps,
  actor: MemberActor,
  audience: Audience,
): Promise<z.infer<typeof previewSchema>> {
  const { manager, asked, eligible, printed } = await readAudience(deps, actor, audience);
  const { orm } = deps.database;
  const count = (...conditions: (SQL | undefined)[]) => orm.$count(members, and(...conditions));
  const hasUsedCard = sql`exists (select 1 from ${signInCards}
    where ${signInCards.memberId} = ${members.id} and ${signInCards.pinHash} is not null)`;
  const people = await selectPeople(deps, printed, MOST_CARDS);
  return {
    managerName: manager?.name ?? null,
    withoutCard: await count(eligible, not(hasCard)),
    unused: await count(eligible, hasCard, not(hasUsedCard)),
    inUse: await count(eligible, hasUsedCard),
    withAccount: await count(asked, not(hasNoAccount)),
    others: await count(asked, hasNoAccount, not(hasNoOtherSignIn)),
    people: people.map(({ id, name, staffNumber, department, issuedAt, lastUsedAt }) => ({
      ...{ id, name, staffNumber, department },
      ...{ issuedAt: isoTime(issuedAt), lastUsedAt: isoTime(lastUsedAt) },
    })),
  };
}
