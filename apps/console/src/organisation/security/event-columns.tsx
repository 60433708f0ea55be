import { eventTitle } from '@cybershield/core';
import { useSite } from '@cybershield/site';
import { Badge } from '@cybershield/ui';
import { Address } from '../../kit/dashboard/person';
import type { Column } from '../../kit/dashboard/table';
import { NONE } from '../../people/members/format';
import { formatTime } from '../../kit/dashboard/dates';
import { describeActor, describeDetails, type AuditEvent } from './event-words';

export function EventCell({ event, showsType }: { event: AuditEvent; showsType?: boolean }) {
  const details = describeDetails(event, useSite().courses);
  return (
    <div className="min-w-0 wrap-anywhere">
      <p className="flex flex-wrap items-center gap-x-2 gap-y-1">
        <span className="font-semibold">{eventTitle(event.type)}</span>
        {event.failed && <Badge tone="error">Failed</Badge>}
        {event.isTypo && <Badge>Typo</Badge>}
      </p>
      <p className="text-muted empty:hidden">
        {showsType && <code className="text-xs">{event.type}</code>}
        {showsType && details && ' · '}
        {details}
      </p>
    </div>
  );
}

function About({ event: { subjectName, email, organisationName } }: { event: AuditEvent }) {
  const address = email && <Address email={email} />;
  return (
    <div className="min-w-0 wrap-anywhere xl:min-w-56" title={organisationName ?? undefined}>
      <p>{subjectName ?? address ?? organisationName ?? NONE}</p>
      {subjectName && address && <p className="text-muted">{address}</p>}
    </div>
  );
}

/** Whom an event is about, who caused it and from where, and when. */
export const CIRCUMSTANCES: Column<AuditEvent>[] = [
  { header: 'About', cell: (event) => <About event={event} /> },
  {
    header: 'By',
    cell: (event) => (
      <div className="min-w-0 wrap-anywhere xl:min-w-40">
        <p>
          <Address email={describeActor(event)} />
        </p>
        <p className="text-muted" title={event.userAgent ?? undefined}>
          IP {event.address ?? 'unknown'}
        </p>
      </div>
    ),
  },
  {
    header: 'When',
    cell: ({ at }) => (
      <time dateTime={at} className="whitespace-nowrap text-muted tabular-nums">
        {formatTime(at)}
      </time>
    ),
  },
];
