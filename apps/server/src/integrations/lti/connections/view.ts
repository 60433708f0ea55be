import { DAY_MS, isoTime, LMS_KINDS, timeSchema } from '@cybershield/core';
import { and, eq, gt, isNotNull, isNull, max } from 'drizzle-orm';
import { z } from 'zod';
import type { Deps } from '../../../platform/deps';
import { countFailingGrades } from '../diagnostics/grades';
import { ltiConnections, ltiEvents, type Connection } from '../tables';
import { platformSchema } from './fields';
import { publishedKeys } from './keys';
import { describeTool, toolSchema } from './tool';

const time = timeSchema.nullable();

export const connectionSchema = z
  .object({
    id: z.string(),
    name: z.string(),
    kind: z.enum(LMS_KINDS),
    isEnabled: z.boolean(),
    trustsEmail: z.boolean(),
    platform: platformSchema.extend({ origins: z.array(z.string()) }).nullable(),
    tool: toolSchema,
    createdAt: time,
    invitationExpiresAt: time,
    nextKeyFrom: time.meta({ description: 'When a new key takes over, during a rotation.' }),
    lastWorkedAt: time.meta({ description: 'The latest launch or registration that went well.' }),
    recentProblems: z.int().meta({ description: 'In the last 24 hours.' }),
    failingGrades: z.int(),
  })
  .meta({ id: 'LtiConnection' });

export async function viewConnection(
  deps: Deps,
  connection: Connection,
): Promise<z.infer<typeof connectionSchema>> {
  const { orm } = deps.database;
  const { id, name, kind, isEnabled, trustsEmail, platform } = connection;
  const now = deps.clock();
  const ours = eq(ltiEvents.connectionId, id);
  const [[newest], worked, recentProblems, failingGrades] = await Promise.all([
    publishedKeys(deps, id),
    orm
      .select({ at: max(ltiEvents.at) })
      .from(ltiEvents)
      .where(and(ours, isNull(ltiEvents.problem)))
      .get(),
    orm.$count(ltiEvents, and(ours, isNotNull(ltiEvents.problem), gt(ltiEvents.at, now - DAY_MS))),
    countFailingGrades(deps, id),
  ]);
  return {
    ...{ id, name, kind, isEnabled, trustsEmail, platform, recentProblems, failingGrades },
    tool: await describeTool(deps, connection),
    createdAt: isoTime(connection.createdAt),
    invitationExpiresAt: isoTime(connection.invitationExpiresAt),
    nextKeyFrom: isoTime(newest && newest.signsFrom > now ? newest.signsFrom : null),
    lastWorkedAt: isoTime(worked?.at ?? null),
  };
}

export async function listConnections(deps: Deps, organisationId: string) {
  const rows = await deps.database.orm
    .select()
    .from(ltiConnections)
    .where(eq(ltiConnections.organisationId, organisationId))
    .orderBy(ltiConnections.createdAt);
  return Promise.all(rows.map((row) => viewConnection(deps, row)));
}
