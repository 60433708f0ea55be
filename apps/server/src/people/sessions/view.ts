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
import { members } from '../members/tables';
import { recoveryCodes } from '../mfa/tables';
import { isEntitled } from '../organisations/entitlement';
import { organisations } from '../organisations/tables';
import type { SessionActor } from './actor';
import { IDLE_MS } from './idle';

const sessionSchema = z
  .object({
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

async function viewMember({ database: { orm }, clock }: Deps, actor: SessionActor) {
  if (!actor.member || actor.pending) return null;
  const { id, organisationId, managerId, trains } = actor.member;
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

export async function viewSession(
  deps: Deps,
  actor: SessionActor | null,
): Promise<z.infer<typeof sessionReplySchema>> {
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
      member: await viewMember(deps, actor),
      brand: await findPublicBrand(deps, actor.member?.organisationId),
      mfa: {
        isEnrolled: factor !== null,
        recoveryCodesLeft,
        hasSavedCodes: factor?.hasSavedCodes ?? true,
      },
      secondsLeft: Math.ceil(Math.min(untilIdle, untilLimit) / 1000),
      isExtendable: untilIdle < untilLimit,
    },
  };
}
