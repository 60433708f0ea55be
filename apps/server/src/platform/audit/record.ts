import { insertMany } from '../db/insert-many';
import { defineUpsert } from '../db/upsert';
import type { Change } from '../db/writer';
import type { Deps } from '../deps';
import { auditEvents } from './tables';

type AuditEvent = typeof auditEvents.$inferSelect;

/** Who did something, and from where. */
export interface Author {
  kind: AuditEvent['actorKind'];
  id: string | null;
  address: string | null;
  userAgent?: string;
}

/** Whom or what an event is about. */
export type AuditSubject = Pick<AuditEvent, 'organisationId' | 'subjectId'> &
  Partial<Pick<AuditEvent, 'email'>>;

/** Someone at the server's command line. */
export const OPERATOR: Author = { kind: 'operator', id: null, address: null };

/** The server itself, doing what was due. */
export const SCHEDULE: Author = { kind: 'schedule', id: null, address: null };

type Described = Omit<AuditSubject, 'subjectId'> &
  Pick<AuditEvent, 'type'> &
  Partial<Pick<AuditEvent, 'details'>>;

const rowOf = <Event extends Described>({ clock }: Deps, author: Author, event: Event) => ({
  details: {},
  ...event,
  at: clock(),
  actorKind: author.kind,
  actorId: author.id,
  address: author.address,
  userAgent: author.userAgent,
});

/** The audit event for a change. Write it together with the change, so neither exists alone. */
export const auditEvent = (deps: Deps, author: Author, event: Described & AuditSubject): Change =>
  deps.database.orm.insert(auditEvents).values(rowOf(deps, author, event));

const addEvent = defineUpsert<typeof auditEvents, typeof auditEvents.$inferInsert>(auditEvents, [
  'id',
]);

/** As `auditEvent`, for what learners cause by the thousand. It follows its commit's other events. */
export const learningEvent = (
  deps: Deps,
  author: Author,
  event: Described & AuditSubject,
): Change => addEvent(rowOf(deps, author, event));

/** The same event about each of many subjects. */
export const auditEventEach = (
  deps: Deps,
  author: Author,
  event: Described,
  subjectIds: string[],
): Change =>
  insertMany(
    deps.database,
    auditEvents,
    subjectIds.map((subjectId) => rowOf(deps, author, { ...event, subjectId })),
  );
