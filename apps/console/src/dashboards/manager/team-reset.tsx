import type { GroupInterval } from '@cybershield/core';
import { Button, Checkbox } from '@cybershield/ui';
import { CalendarSync } from 'lucide-react';
import { useState } from 'react';
import type { Schemas } from '../../kit/api/types';
import { api } from '../../kit/api/client';
import { useGet } from '../../kit/api/queries';
import { GroupReset } from '../../people/members/group-reset';
import { describeInterval, INTERVAL_LABELS } from '../../people/members/intervals';

type Setting = Schemas['OwnTeam']['autoReset'];

function Change({ setting, onClose }: { setting: Setting; onClose: () => void }) {
  const [includesSelf, setIncludesSelf] = useState(setting.includesSelf);
  async function send(interval: GroupInterval | null) {
    await api.put('/api/v1/team/auto-reset', { body: { interval, includesSelf } });
    const label = INTERVAL_LABELS[interval ?? setting.inheritedInterval].toLowerCase();
    const self = interval && includesSelf ? ' (including yourself)' : '';
    return `Auto-reset interval set to ${label} for all employees${self}`;
  }
  return (
    <GroupReset
      title="Auto-reset for all employees"
      description="This applies to everyone beneath you, counting from the day each of them completed a course. A nearer manager’s setting overrides it, as does one for an employee and course."
      current={setting.interval}
      inherited={setting.inheritedInterval}
      inheritedFrom={setting.inheritedFrom}
      {...{ send, onClose }}
    >
      {(interval) =>
        interval && (
          <Checkbox
            label="Apply to myself as well"
            checked={includesSelf}
            onChange={({ target }) => setIncludesSelf(target.checked)}
          />
        )
      }
    </GroupReset>
  );
}

function coverOf({ interval, includesSelf, inheritedFrom }: Setting): string {
  if (!interval) return `${inheritedFrom ?? 'The organisation'}’s setting.`;
  return includesSelf
    ? 'Your setting, for your employees and yourself.'
    : 'Your setting, for your employees.';
}

export function TeamReset() {
  // The figures above the tabs come from the same reply, and report its failure.
  const setting = useGet('/api/v1/team').data?.autoReset;
  const [isOpen, setOpen] = useState(false);
  if (!setting) return null;
  return (
    <div className="mb-4 flex flex-wrap items-center gap-3 rounded-2xl border bg-quiet px-4 py-3 text-sm">
      <CalendarSync className="size-5 text-muted max-sm:hidden" />
      <p className="min-w-0 flex-1 basis-48">
        <strong className="font-semibold">
          Auto-reset:{' '}
          {describeInterval(setting.interval ?? setting.inheritedInterval).toLowerCase()}.
        </strong>{' '}
        <span className="text-muted">{coverOf(setting)}</span>
      </p>
      <Button variant="secondary" size="sm" onClick={() => setOpen(true)}>
        Change interval
      </Button>
      {isOpen && <Change setting={setting} onClose={() => setOpen(false)} />}
    </div>
  );
}
