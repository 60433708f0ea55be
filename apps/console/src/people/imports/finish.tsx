import { IMPORT_LIMITS } from '@cybershield/core';
import { Alert, Button, ButtonLink, Card, Checkbox, ConfirmDialog } from '@cybershield/ui';
import { useState } from 'react';
import { countPeople, formatNumber } from '../../kit/dashboard/count';
import { Facts } from '../members/format';
import type { Preview } from './calls';
import { countFaults } from './faults';

export interface Options {
  invites: boolean;
  skipsFaults: boolean;
}

interface Props {
  preview: Preview;
  leavers: number;
  options: Options;
  isChecking: boolean;
  onChange: (options: Options) => void;
  onCheck: () => void;
  onImport: () => void;
}

function obstacleTo({ preview: { counts }, leavers, options }: Props): string | undefined {
  if (counts.fault > 0 && leavers > 0)
    return 'Nobody can be deactivated while rows are faulty or held back, since such a row may be one of them. Mend the rows, or untick Deactivate.';
  if (counts.fault > 0 && !options.skipsFaults)
    return `Settle the ${countFaults(counts)} above, or choose to import the rest.`;
  if (counts.add + counts.change + leavers === 0)
    return 'There is nothing to import: this list would add and change nobody.';
  return undefined;
}

/** The totals, the last choices, and the button that applies them. */
export function Finish(props: Props) {
  const { preview, leavers, options, isChecking, onChange, onCheck, onImport } = props;
  const { counts, seats, problems } = preview;
  const [isConfirming, setConfirming] = useState(false);
  const shortage = problems.find(({ line }) => line === 0)?.message;
  const obstacle = obstacleTo(props);
  const toggle = (name: keyof Options) => ({
    checked: options[name],
    onChange: () => onChange({ ...options, [name]: !options[name] }),
  });
  const moreSeats = (
    <>
      <ButtonLink to="?tab=account" target="_blank" size="sm">
        Add seats (new tab)
      </ButtonLink>
      <Button variant="secondary" size="sm" busy={isChecking} onClick={onCheck}>
        Check again
      </Button>
    </>
  );
  return (
    <Card title="Finish the import">
      <div className="space-y-5">
        <Facts
          facts={{
            Add: countPeople(counts.add),
            Change: countPeople(counts.change),
            ...(counts.away > 0 && { Away: countPeople(counts.away) }),
            ...(leavers > 0 && { Deactivate: countPeople(leavers) }),
            'Seats needed': `${formatNumber(seats.needed)} of your ${formatNumber(seats.bought)} (${formatNumber(seats.used)} in use now)`,
          }}
        />
        {shortage && (
          <Alert tone="warning" title="Not enough seats" actions={moreSeats}>
            {shortage}
          </Alert>
        )}
        {counts.fault > 0 && (
          <Checkbox
            label={`Leave out ${countFaults(counts)} and import the rest`}
            {...toggle('skipsFaults')}
          />
        )}
        {counts.add > counts.withoutEmail && (
          <Checkbox
            label="Email an invitation to each new person"
            hint="For people who will learn on this site. Those who learn in your intranet or LMS need none. Anyone who is away, or has yet to start, gets theirs once they are at work."
            {...toggle('invites')}
          />
        )}
        <div className="flex flex-wrap items-center gap-x-4 gap-y-2 border-t pt-5">
          <Button
            disabled={Boolean(obstacle ?? shortage)}
            busy={isChecking}
            onClick={leavers > 0 ? () => setConfirming(true) : onImport}
          >
            Import now
          </Button>
          <p role="status" className="min-w-48 flex-1 text-sm text-muted">
            {obstacle}
          </p>
        </div>
      </div>
      <ConfirmDialog
        danger
        open={isConfirming}
        title={`Deactivate ${countPeople(leavers)}?`}
        description={`They lose access at once. Their records are kept, and you can undo this on the Import tab for ${IMPORT_LIMITS.undoDays} days.`}
        confirmLabel="Import and deactivate"
        onConfirm={onImport}
        onClose={() => setConfirming(false)}
      />
    </Card>
  );
}
