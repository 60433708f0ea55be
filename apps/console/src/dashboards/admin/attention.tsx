import { CreditCard, MailCheck, Users } from 'lucide-react';
import { useGet } from '../../kit/api/queries';
import type { Schemas } from '../../kit/api/types';
import { countOf } from '../../kit/dashboard/count';
import { FEW_SEATS, seatsLeft } from '../../organisation/billing/seats';
import { peopleIn } from '../../people/members/progress-cards';
import { NeedsAttention, useOverdueCheck, type Check } from '../attention';

const ACCOUNT = '?tab=account';

function billingItem({ status, online }: Schemas['Subscription']): Check['item'] {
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

function seatsItem(subscription: Schemas['Subscription']): Check['item'] {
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

export function AdminAttention() {
  const organisation = useGet('/api/v1/organisation');
  const subscription = organisation.data?.subscription;
  const invited = useGet('/api/v1/members', { params: { query: { status: 'invited' } } });
  const waiting = invited.data?.total ?? 0;
  const checks: Check[] = [
    { query: organisation, item: !!subscription && billingItem(subscription) },
    useOverdueCheck(),
    {
      query: invited,
      item: waiting > 0 && {
        icon: MailCheck,
        title: `${countOf(waiting, 'invitation')} not yet accepted`,
        text: 'They cannot log in until they follow their link.',
        to: peopleIn('users', { status: 'invited' }),
      },
    },
    { query: organisation, item: !!subscription && seatsItem(subscription) },
  ];
  return <NeedsAttention checks={checks} />;
}
