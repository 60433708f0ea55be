import { assessRisk, DAY_MS, percentOf, RISK_LEVELS } from '@cybershield/core';
import { and, eq, gt, not, type SQL } from 'drizzle-orm';
import { z } from 'zod';
import { accounts } from '../../people/accounts/tables';
import type { Deps } from '../../platform/deps';
import { CARD_IDLE_MS } from '../../people/cards/session';
import { cardSessions } from '../../people/cards/tables';
import { mfaFactors } from '../../people/mfa/tables';
import { IDLE_MS } from '../../people/sessions/idle';
import { sessions } from '../../people/sessions/tables';
import { isAlert, isTypo } from './list';
import { auditEvents } from '../../platform/audit/tables';

const WINDOW_MS = DAY_MS;

export const summarySchema = z
  .object({
    totalLogins: z.int().meta({ description: 'Sign-ins that succeeded.' }),
    failedLogins: z.int(),
    typos: z.int().meta({ description: 'Those of the failed logins that were put right.' }),
    alerts: z.int(),
    activeSessions: z.int(),
    mfaAdoption: z.int().meta({ description: 'The percentage of all accounts.' }),
    risk: z.object({ score: z.int(), level: z.enum(RISK_LEVELS) }),
  })
  .meta({ id: 'SecuritySummary' });

/** The last 24 hours, across every organisation. */
export async function summariseSecurity({ database: { orm }, clock }: Deps) {
  const now = clock();
  const recent = (...conditions: (SQL | undefined)[]) =>
    orm.$count(auditEvents, and(gt(auditEvents.at, now - WINDOW_MS), ...conditions));
  const isFailure = eq(auditEvents.type, 'sign-in.failed');
  const failedLogins = await recent(isFailure);
  const unexplained = await recent(isFailure, not(isTypo));
  const alerts = await recent(isAlert);
  return {
    totalLogins: await recent(eq(auditEvents.type, 'sign-in.succeeded')),
    failedLogins,
    typos: failedLogins - unexplained,
    alerts,
    activeSessions:
      (await orm.$count(sessions, gt(sessions.lastActiveAt, now - IDLE_MS))) +
      (await orm.$count(cardSessions, gt(cardSessions.lastActiveAt, now - CARD_IDLE_MS))),
    mfaAdoption: percentOf(await orm.$count(mfaFactors), await orm.$count(accounts)),
    risk: assessRisk(unexplained, alerts),
  };
}
