import { Card } from '@cybershield/ui';
import type { Schemas } from '../../kit/api/types';
import { countOf } from '../../kit/dashboard/count';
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
          Escalation:
            programme.sendsDigests && programme.escalationDays !== null
              ? `Someone still overdue after ${countOf(programme.escalationDays, 'day')} is raised with their manager’s manager, in that person’s digest.`
              : 'None.',
          'No email':
            programme.sendsReminders && programme.forwardsReminders
              ? 'Their reminders go to the nearest manager who has an address and is at work, or else to the admins, as a list to print.'
              : 'Their manager gets a list to print only at Remind now.',
          Refreshers: refreshersIn(programme),
          Hours: `Monday to Friday, 9am to 5pm, ${zoneInWords(programme.timeZone)} time.`,
          Limits:
            'One message a day for each person at most, and one list to print. Nobody who is away, has yet to start, has left or has finished is chased.',
        }}
      />
    </Card>
  );
}
