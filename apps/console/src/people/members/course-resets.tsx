import { COURSE_INTERVALS } from '@cybershield/core';
import { ConfirmDialog, Select } from '@cybershield/ui';
import { useState } from 'react';
import { api } from '../../kit/api/client';
import { messageOf } from '../../kit/api/errors';
import { Loaded } from '../../kit/api/loaded';
import { useAction, useGet } from '../../kit/api/queries';
import type { Person } from '../../kit/dashboard/selection';
import { formatDate } from '../../kit/dashboard/dates';
import { describeInterval, intervalOptions, isOff, NoticeNote } from './intervals';
import type { MemberRecord } from './member';

const SOURCES = {
  course: 'set for this person',
  team: 'the manager’s setting',
  organisation: 'the organisation’s setting',
};

/** The interval that applies to one course, where it comes from, and when it is next due. */
export function describeReset({
  interval,
  setBy,
  dueAt,
}: MemberRecord['courses'][number]['autoReset']) {
  const setting = `${describeInterval(interval)} (${SOURCES[setBy]}).`;
  if (isOff(interval)) return setting;
  return `${setting} ${dueAt ? `Due on ${formatDate(dueAt)}.` : 'Counted from completion.'}`;
}

/** Sets one person's auto-reset, course by course. */
export function CourseResets({ person, onClose }: { person: Person; onClose: () => void }) {
  const memberId = person.id;
  const query = useGet('/api/v1/members/{memberId}', { params: { path: { memberId } } });
  const [choices, setChoices] = useState<Record<string, string>>({});
  const save = useAction(
    async () => {
      for (const [courseId, choice] of Object.entries(choices)) {
        await api.put('/api/v1/members/{memberId}/courses/{courseId}/auto-reset', {
          params: { path: { memberId, courseId } },
          body: { interval: COURSE_INTERVALS.find((interval) => interval === choice) ?? null },
        });
      }
    },
    { success: `Auto-reset saved for ${person.name}` },
  );
  const isShort = Object.values(choices).some((each) =>
    ['daily', 'weekly', 'monthly'].includes(each),
  );
  const hasChanges = Object.keys(choices).length > 0;
  return (
    <ConfirmDialog
      open
      onClose={onClose}
      title={`Auto-reset for ${person.name}`}
      description="A choice here overrides the manager’s and the organisation’s."
      confirmLabel="Save"
      busy={save.isPending}
      error={save.error ? `Failed to set auto-reset interval. ${messageOf(save.error)}` : undefined}
      onConfirm={() => (hasChanges ? save.mutate(undefined, { onSuccess: onClose }) : onClose())}
    >
      <Loaded query={query} failure="Failed to load data">
        {({ courses }) =>
          courses.map(({ courseId, title, autoReset }) => (
            <Select
              key={courseId}
              label={title}
              hint={`Now: ${describeReset(autoReset)}`}
              value={choices[courseId] ?? (autoReset.setBy === 'course' ? autoReset.interval : '')}
              onChange={({ target }) => setChoices({ ...choices, [courseId]: target.value })}
            >
              <option value="">Same as their team</option>
              {intervalOptions(COURSE_INTERVALS)}
            </Select>
          ))
        }
      </Loaded>
      <NoticeNote isShort={isShort} />
    </ConfirmDialog>
  );
}
