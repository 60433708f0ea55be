import { and, eq, inArray, isNull, or } from 'drizzle-orm';
import type { Change } from '../db/writer';
import type { Deps } from '../deps';
import { auditEvents } from './tables';

/**
 * Blanks a person's fields in one organisation's events, or with null in those of no organisation.
 * Events change in no other way than by losing such fields. Where someone else acted, their address stays.
 */
export function blankPerson(
  { database: { orm } }: Deps,
  { ids, email }: { ids: string[]; email: string | null },
  organisationId: string | null,
): Change[] {
  const within = organisationId
    ? eq(auditEvents.organisationId, organisationId)
    : isNull(auditEvents.organisationId);
  const about = or(inArray(auditEvents.subjectId, ids), eq(auditEvents.email, email ?? ''));
  const by = or(
    inArray(auditEvents.actorId, ids),
    and(about, eq(auditEvents.actorKind, 'visitor')),
  );
  return [
    orm.update(auditEvents).set({ address: null, userAgent: null }).where(and(within, by)),
    orm.update(auditEvents).set({ email: null }).where(and(within, about)),
  ];
}
