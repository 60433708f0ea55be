import type { ResetInterval } from '@cybershield/core';
import { Alert } from '@cybershield/ui';

export const INTERVAL_LABELS: Record<ResetInterval, string> = {
  none: 'None',
  '3months': '3 months',
  '6months': '6 months',
  '9months': '9 months',
  '12months': '12 months',
  daily: 'Daily',
  weekly: 'Weekly',
  monthly: 'Monthly',
  quarterly: 'Quarterly',
  yearly: 'Yearly',
  never: 'Never',
};

export const GOOD_PRACTICE =
  'Retaking training at least every 12 months is good practice, and helps to show care under UK GDPR. The law sets no interval.';

export const isOff = (interval: ResetInterval) => interval === 'none' || interval === 'never';

/** Such as "Every 6 months", "Weekly" or "Off". */
export function describeInterval(interval: ResetInterval): string {
  if (isOff(interval)) return 'Off';
  return `${interval.endsWith('months') ? 'Every ' : ''}${INTERVAL_LABELS[interval]}`;
}

export const intervalOptions = (intervals: readonly ResetInterval[]) =>
  intervals.map((interval) => (
    <option key={interval} value={interval}>
      {INTERVAL_LABELS[interval]}
    </option>
  ));

/** `isShort` is for an interval under 3 months, which has no notice. */
export const NoticeNote = ({ isShort = false }) => (
  <Alert tone={isShort ? 'warning' : 'info'} className="text-sm!">
    {isShort
      ? 'Daily, weekly and monthly resets give no notice. A course completed longer ago than that is reset within the hour.'
      : 'People get 30 days’ notice of a reset, even if they are already past the new interval.'}{' '}
    Certificates and earlier results are kept.
  </Alert>
);
