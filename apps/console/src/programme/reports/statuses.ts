import { CalendarOff, Check, CircleDashed, Clock, Play, TriangleAlert } from 'lucide-react';
import type { Schemas } from '../../kit/api/types';
import { formatNumber } from '../../kit/dashboard/count';

export type Counts = Schemas['RequirementCounts'];
export type Filters = Record<string, string | undefined>;

/** The most pressing first. Each has an icon, so that colour is never the only sign. */
export const STATUSES = [
  {
    value: 'overdue',
    field: 'overdue',
    label: 'Overdue',
    Icon: TriangleAlert,
    look: 'border-bad bg-bad text-surface',
  },
  {
    value: 'not-started',
    field: 'notStarted',
    label: 'Not started',
    Icon: CircleDashed,
    look: 'border-edge bg-quiet text-ink',
  },
  {
    value: 'in-progress',
    field: 'inProgress',
    label: 'In progress',
    Icon: Play,
    look: 'border-accent-text bg-accent-soft text-ink',
  },
  {
    value: 'late',
    field: 'late',
    label: 'Completed late',
    Icon: Clock,
    look: 'border-good bg-good-soft text-good',
  },
  {
    value: 'on-time',
    field: 'onTime',
    label: 'Completed on time',
    Icon: Check,
    look: 'border-good bg-good text-surface',
  },
  {
    value: 'away',
    field: 'away',
    label: 'Away',
    Icon: CalendarOff,
    look: 'border-dashed border-edge bg-surface text-muted',
  },
] as const;

export type Status = (typeof STATUSES)[number];

export const completedIn = ({ onTime, late, assigned, away }: Counts): string =>
  assigned === 0 && away > 0
    ? 'All away'
    : `${formatNumber(onTime + late)} of ${formatNumber(assigned)} completed`;

export const toQuery = (filters: Filters): URLSearchParams =>
  new URLSearchParams(
    Object.entries(filters).flatMap(([name, value]) => (value ? [[name, value]] : [])),
  );

/** Where the people behind a figure are listed. */
export const peopleLink = (filters: Filters): string =>
  `?${toQuery({ tab: 'reports', ...filters })}#people`;
