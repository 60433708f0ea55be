import { classifyEvent, MINUTE_MS, SEVERITY_WORDS, timeSchema } from '@cybershield/core';
import { and, desc, eq, inArray, like, not, or, sql } from 'drizzle-orm';
import { alias } from 'drizzle-orm/sqlite-core';
import { z } from 'zod';
import { accounts } from '../../people/accounts/tables';
import { apiKeys } from '../../people/api-keys/tables';
import type { Deps } from '../../platform/deps';
import { listQuery, readPage } from '../../platform/http/paging';
import { ltiConnections } from '../../integrations/lti/tables';
import { members } from '../../people/members/tables';
import { organisations } from '../../people/organisations/tables';
import { eventsWhere, isKnownHere, isOfType } from './search';
import { auditEvents as events } from '../../platform/audit/tables';

const TYPO_MS = 15 * MINUTE_MS;
const MOST_COUNTED = 10_000;
const later = alias(events, 'later');

/** A wrong password or code that the same account and address soon followed with a right one. */
export const isTypo = sql<number>`(${sql`${events.type} in ('sign-in.failed', 'mfa.failed') and exists (
  select 1 from ${events} as later
  where ${later.subjectId} = ${events.subjectId} and ${later.address} = ${events.address}
    and ${later.type} = iif(${events.type} = 'mfa.failed', 'mfa.verified', 'sign-in.succeeded')
    and ${later.id} > ${events.id} and ${later.at} <= ${events.at} + ${TYPO_MS})`})`;

export const isAlert = and(
  isOfType((type) => or(...SEVERITY_WORDS.high.map((word) => like(type, `%${word}%`)))),
  not(isTypo),
);

export const eventSchema = z
  .object({
    id: z.int(),
    at: timeSchema,
    type: z.string(),
    severity: z.enum(['low', 'medium', 'high']),
    failed: z.boolean(),
    isTypo: z.boolean(),
    actorKind: z.enum(events.actorKind.enumValues),
    actorName: z.string().nullable(),
    subjectName: z.string().nullable(),
    email: z.string().nullable(),
    organisationName: z.string().nullable(),
    address: z.string().nullable(),
    userAgent: z.string().nullable(),
    details: z.record(z.string(), z.unknown()),
  })
  .meta({ id: 'AuditEvent' });

export const eventQuery = listQuery(50).extend({ alerts: z.enum(['true', 'false']).optional() });

/** Names are looked up, never stored in an event, so erasing a person erases them here too. */
const nameOf = (id: typeof events.actorId | typeof events.subjectId) =>
  sql<string | null>`coalesce(
    (select ${members.name} from ${members} where ${members.id} = ${id}),
    (select ${accounts.name} from ${accounts} where ${accounts.id} = ${id} and ${isKnownHere}),
    (select ${apiKeys.name} from ${apiKeys} where ${apiKeys.id} = ${id}),
    (select ${ltiConnections.name} from ${ltiConnections} where ${ltiConnections.id} = ${id}))`;
const actorName = nameOf(events.actorId);
const subjectName = nameOf(events.subjectId);
const email = sql<string | null>`coalesce(${events.email},
  (select ${members.email} from ${members} where ${members.id} = ${events.subjectId}))`;

/** Newest first. With no organisation it lists every event. */
export async function listEvents(
  deps: Deps,
  organisationId: string | undefined,
  query: z.infer<typeof eventQuery>,
) {
  const { orm } = deps.database;
  // A trail can hold millions, so it is counted only so far past the page that is asked for.
  const most = Math.min((query.page - 1) * query.pageSize + MOST_COUNTED, 2 ** 40);
  const where = await eventsWhere(
    deps,
    organisationId,
    query.search,
    query.alerts === 'true' ? isAlert : undefined,
    most,
  );
  const [counted] = await orm.values<[number]>(
    sql`select count(*) from (select 1 from ${events} where ${where} limit ${most + 1})`,
  );
  const total = counted?.[0] ?? 0;
  const page = await readPage(query, Math.min(total, most), async (limit, offset) => {
    const newestFirst = [desc(events.at), desc(events.id)];
    const ids = orm
      .select({ id: events.id })
      .from(events)
      .where(where)
      .orderBy(...newestFirst)
      .limit(limit)
      .offset(offset);
    const rows = await orm
      .select({
        event: events,
        isTypo,
        actorName,
        subjectName,
        email,
        organisationName: organisations.name,
      })
      .from(events)
      .leftJoin(organisations, eq(organisations.id, events.organisationId))
      .where(inArray(events.id, ids))
      .orderBy(...newestFirst);
    return rows.map(({ event, ...found }) => {
      const { id, type, actorKind, address, userAgent, details } = event;
      return {
        ...{ id, type, actorKind, address, userAgent, details, ...classifyEvent(type), ...found },
        at: new Date(event.at).toISOString(),
        isTypo: found.isTypo === 1,
      };
    });
  });
  return { ...page, hasMore: total > most };
}
