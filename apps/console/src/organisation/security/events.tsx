import { Badge } from '@cybershield/ui';
import { ScrollText, ShieldCheck } from 'lucide-react';
import { useGet } from '../../kit/api/queries';
import { List, STEADY } from '../../kit/dashboard/list';
import type { Column } from '../../kit/dashboard/table';
import { useList } from '../../kit/dashboard/use-list';
import { CIRCUMSTANCES, EventCell } from './event-columns';
import type { AuditEvent } from './event-words';

export const LIVE = { refetchInterval: 30_000 };

const TONES = { low: undefined, medium: 'warning', high: 'error' } as const;

const COLUMNS: Column<AuditEvent>[] = [
  { header: 'Event', cell: (event) => <EventCell event={event} showsType /> },
  {
    header: 'Severity',
    cell: ({ severity }) => (
      <Badge tone={TONES[severity]} className="capitalize">
        {severity}
      </Badge>
    ),
  },
  ...CIRCUMSTANCES,
];

const KINDS = {
  recent: {
    label: 'Recent events',
    empty: {
      icon: ScrollText,
      title: 'No recent security events',
      children: 'Logins and changes appear here as they happen.',
    },
  },
  alerts: {
    label: 'Security alerts',
    empty: {
      icon: ShieldCheck,
      title: 'No active security alerts',
      children: 'Anything failed, blocked or suspicious appears here, apart from typos.',
    },
  },
};

export function Events({ kind }: { kind: keyof typeof KINDS }) {
  const list = useList();
  const events = useGet('/api/v1/security/events', {
    params: { query: { ...list.query, alerts: kind === 'alerts' ? 'true' : undefined } },
    query: { ...STEADY, ...LIVE },
  });
  return (
    <List
      {...KINDS[kind]}
      list={list}
      query={events}
      failure="Failed to load security events"
      search="Search events, people, organisations or IPs"
      noMatch="No events found"
      columns={COLUMNS}
    />
  );
}
