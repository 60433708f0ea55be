import {
  brandSchema,
  cookieChoicesSchema,
  ROLES,
  SIGN_IN_STEPS,
  timeSchema,
} from '@cybershield/core';
import { eq } from 'drizzle-orm';
import { z } from 'zod';
import { findPublicBrand } from '../branding/find';
import type { Deps } from '../../platform/deps';
import { members, type Member } from '../members/tables';
import { recoveryCodes } from '../mfa/tables';
import { isEntitled } from '../organisations/entitlement';
import { organisations } from '../organisations/tables';
import type { SessionActor } from './actor';
import { IDLE_MS } from './idle';

const sessionSchema = z
  .object({
    method: z.enum(['password', 'card']).meta({
      description:
        'A card opens learning only. Its `account` describes the member, with no address.',
    }),
    account: z.object({
      id: z.string(),
      email: z.string(),
      name: z.string(),
      firstName: z.string(),
      lastName: z.string(),
      createdAt: timeSchema,
      cookies: cookieChoicesSchema,
    }),
    role: z.enum(ROLES),
    pending: z.enum(SIGN_IN_STEPS).nullable().meta({ description: 'What must be done first.' }),
    member: z
      .object({
        id: z.string(),
        organisationId: z.string(),
        organisationName: z.string(),
        managerName: z.string().nullable(),
        isEntitled: z.boolean(),
        trains: z.boolean(),
      })
      .nullable()
      .meta({ description: 'Null for role `user`, and while a step is pending.' }),
    brand: z.union([brandSchema, z.null()]),
    mfa: z.object({
      isEnrolled: z.boolean(),
      recoveryCodesLeft: z.int(),
      hasSavedCodes: z.boolean().meta({
        description: 'False while the latest recovery codes have yet to be confirmed as saved.',
      }),
    }),
    secondsLeft: z.int().meta({ description: 'Until it ends, if nothing more is done.' }),
    isExtendable: z.boolean().meta({ description: 'False once its 12 hours will end it first.' }),
  })
  .meta({ id: 'Session' });

export const sessionReplySchema = z.object({ session: z.union([sessionSchema, z.null()]) });
export type SessionReply = z.infer<typeof sessionReplySchema>;

export const timeLeft = (untilIdle: number, untilLimit: number) => ({
  secondsLeft: Math.ceil(Math.min(untilIdle, untilLimit) / 1000),
  isExtendable: untilIdle < untilLimit,
});

export async function viewMembership(
  { database: { orm }, clock }: Deps,
  actor: Pick<SessionActor, 'entitlement'>,
  { id, organisationId, managerId, trains }: Member,
) {
  const names = await orm
    .select({ organisationName: organisations.name, managerName: members.name })
    .from(organisations)
    .leftJoin(members, eq(members.id, managerId ?? ''))
    .where(eq(organisations.id, organisationId))
    .get();
  return names
    ? { id, organisationId, trains, ...names, isEntitled: isEntitled(actor, clock()) }
    : null;
}

export async function viewSession(deps: Deps, actor: SessionActor | null): Promise<SessionReply> {
  if (!actor) return { session: null };
  const { role, pending, factor, session } = actor;
  const { id, email, name, firstName, lastName, createdAt, cookies } = actor.account;
  const recoveryCodesLeft = factor
    ? await deps.database.orm.$count(recoveryCodes, eq(recoveryCodes.factorId, factor.id))
    : 0;
  const untilIdle = session.lastActiveAt + IDLE_MS - deps.clock();
  // better-auth sets and enforces this limit, by the system's clock.
  const untilLimit = session.expiresAt.getTime() - Date.now();
  return {
    session: {
      method: 'password',
      account: {
        id,
        email,
        name,
        firstName,
        lastName,
        cookies,
        createdAt: createdAt.toISOString(),
      },
      role,
      pending,
      member: actor.member && !pending ? await viewMembership(deps, actor, actor.member) : null,
      brand: await findPublicBrand(deps, actor.member?.organisationId),
      mfa: {
        isEnrolled: factor !== null,
        recoveryCodesLeft,
        hasSavedCodes: factor?.hasSavedCodes ?? true,
      },
      ...timeLeft(untilIdle, untilLimit),
    },
  };
}
