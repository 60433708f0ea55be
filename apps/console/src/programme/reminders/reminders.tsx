import { Loaded } from '../../kit/api/loaded';
import { useGet } from '../../kit/api/queries';
import { ReminderPreview } from './preview';
import { Schedule } from './schedule';
import { ReminderSettings } from './settings';

export const Reminders = () => (
  <Loaded query={useGet('/api/v1/organisation/programme')} failure="Failed to load reminders">
    {(programme) => (
      <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-2">
        <ReminderSettings programme={programme} />
        <div className="space-y-4">
          <Schedule programme={programme} />
          <ReminderPreview />
        </div>
      </div>
    )}
  </Loaded>
);
