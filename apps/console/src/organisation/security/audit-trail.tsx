import { ScrollText } from 'lucide-react';
import { useGet } from '../../kit/api/queries';
import { List, STEADY } from '../../kit/dashboard/list';
import { useList } from '../../kit/dashboard/use-list';
import { CIRCUMSTANCES, EventCell } from './event-columns';

/** An organisation's own events, for its admins. */
export function AuditTrail() {
  const list = useList();
  const events = useGet('/api/v1/organisation/audit-events', {
    params: { query: list.query },
    query: STEADY,
  });
  return (
    <>
      <p className="mb-4 text-sm text-muted">
        Every login, pass and change in your organisation, newest first and in UK time. Nobody can
        edit it.
      </p>
      <List
        label="Audit trail"
        list={list}
        query={events}
        failure="Failed to load the audit trail"
        search="Search events, people or IPs"
        noMatch="No events found"
        empty={{
          icon: ScrollText,
          title: 'Nothing has happened yet',
          children: 'Add someone under Create Users, and it will be recorded here.',
        }}
        columns={[
          { header: 'Event', cell: (event) => <EventCell event={event} /> },
          ...CIRCUMSTANCES,
        ]}
      />
    </>
  );
}
