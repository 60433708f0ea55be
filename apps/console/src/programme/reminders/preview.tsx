import { Card, Select } from '@cybershield/ui';
import { Loaded } from '../../kit/api/loaded';
import { useGet } from '../../kit/api/queries';
import { STEADY } from '../../kit/dashboard/list';
import { MailPreview } from '../../kit/dashboard/mail-preview';
import { useList } from '../../kit/dashboard/use-list';

const EMAILS = [
  ['assigned', 'Training assigned'],
  ['due-soon', 'Due soon'],
  ['overdue', 'Overdue'],
  ['digest', 'Manager’s digest'],
  ['list', 'List for staff with no email'],
  ['refresher', 'Refresher prompt'],
] as const;

export function ReminderPreview() {
  const list = useList({ filters: { email: EMAILS.map(([kind]) => kind) } });
  const { email: kind = 'assigned' } = list.query;
  const query = useGet('/api/v1/organisation/reminder-preview', {
    params: { query: { kind } },
    query: STEADY,
  });
  return (
    <Card title="Preview" description="As it would reach you, with sample figures.">
      <Select
        label="Email to preview"
        className="mb-4"
        value={kind}
        onChange={({ target }) => list.change({ email: target.value })}
      >
        {EMAILS.map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </Select>
      <Loaded query={query} failure="The preview could not be drawn">
        {({ subject, html }) => <MailPreview isLong {...{ subject, html }} />}
      </Loaded>
    </Card>
  );
}
