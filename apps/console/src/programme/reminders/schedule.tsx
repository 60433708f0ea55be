import { Card } from '@cybershield/ui';
import type { Schemas } from '../../kit/api/types';
import { Facts } from '../../people/members/format';
import { zoneInWords } from './choices';

function refreshersIn({ refresherPace, sendsReminders }: Schemas['Programme']): string {
  if (refresherPace === 'off') return 'Off.';
  return sendsReminders
    ? 'A prompt when each falls due. They are also offered in the training itself.'
    : 'Offered in the training itself, with no email.';
}

/** What the saved settings mean. */
export function Schedule({ programme }: { programme: Schemas['Programme'] }) {
  return (
    <Card title="What is sent, and when">
      <Facts
        facts={{
          Learners: programme.sendsReminders
            ? 'When training is assigned, 7 days and 2 days before it is due, once it is overdue, and then weekly until it is done.'
            : 'Nothing, unless you or their manager choose Remind now under Reports.',
          Managers: programme.sendsDigests
            ? 'A digest at the start of each week, while their team has training to do or has just done some.'
            : 'No digest.',
          Refreshers: refreshersIn(programme),
          Hours: `Monday to Friday, 9am to 5pm, ${zoneInWords(programme.timeZone)} time.`,
          Limits:
            'One message a day for each person at most. Leavers and people who have finished are never chased.',
        }}
      />
    </Card>
  );
}
