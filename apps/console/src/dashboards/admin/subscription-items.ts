import { CreditCard, Users } from 'lucide-react';
import type { Schemas } from '../../kit/api/types';
import { countOf } from '../../kit/dashboard/count';
import { FEW_SEATS, seatsLeft } from '../../organisation/billing/seats';
import type { Check } from '../attention';

type Subscription = Schemas['Subscription'];
interface Billing extends Pick<Subscription, 'status'> {
  online: Pick<NonNullable<Subscription['online']>, 'state'> | null;
}

const ACCOUNT = '?tab=account';

export function billingItem({ status, online }: Billing): Check['item'] {
  const item = { icon: CreditCard, to: ACCOUNT, isUrgent: true };
  if (online?.state === 'overdue') {
    return {
      ...item,
      title: 'Your renewal is unpaid',
      text: 'Settle it to keep the courses open.',
    };
  }
  if (status !== 'ending-soon') return false;
  return {
    ...item,
    title: 'Your subscription ends soon',
    text: 'Courses pause within a week, unless it is renewed.',
  };
}

export function seatsItem(subscription: Pick<Subscription, 'seats' | 'seatsUsed'>): Check['item'] {
  const left = seatsLeft(subscription);
  // A small plan starts with few seats, which is no news until they are being taken.
  if (left > FEW_SEATS || left >= subscription.seatsUsed) return false;
  return {
    icon: Users,
    title: left === 0 ? 'No seats left' : `Only ${countOf(left, 'seat')} left`,
    text: 'Add seats, or deactivate people who have left.',
    to: ACCOUNT,
  };
}
