import { MailCheck } from 'lucide-react';
import { useGet } from '../../kit/api/queries';
import { countOf } from '../../kit/dashboard/count';
import { peopleIn } from '../../people/members/progress-cards';
import { NeedsAttention, useOverdueCheck, type Check } from '../attention';
import { billingItem, seatsItem } from './subscription-items';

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
