import { Alert, Button, Card, ConfirmDialog, Select, toast } from '@cybershield/ui';
import { useState } from 'react';
import { api } from '../../kit/api/client';
import { messageOf } from '../../kit/api/errors';
import { Loaded } from '../../kit/api/loaded';
import { useAction, useGet } from '../../kit/api/queries';
import { countOf } from '../../kit/dashboard/count';
import { dayInWords } from '../../kit/dashboard/days';

const PERIODS = [3, 6, 12, 24, 36, 48, 60, 72, 84, 120];
const KEPT = 'Kept until you delete them';

const describePeriod = (months: number) =>
  `Erased after ${months % 12 === 0 ? countOf(months / 12, 'year') : countOf(months, 'month')}`;

function Effect({ leavers, erased, on }: { leavers: number; erased: number; on: string }) {
  if (erased === 0) return <Alert>Nobody would be erased in the next 30 days.</Alert>;
  return (
    <Alert
      tone="warning"
      title={`${countOf(erased, 'leaver')} would be erased on ${dayInWords(on)}`}
    >
      You have {countOf(leavers, 'leaver')} in all. The admins will be emailed the names within the
      hour, and get 30 days’ notice from then.
    </Alert>
  );
}

function PeriodDialog({ current, onClose }: { current: number | null; onClose: () => void }) {
  const [months, setMonths] = useState(current);
  const isNewPeriod = months !== null && months !== current;
  const preview = useGet('/api/v1/organisation/leaver-retention/preview', {
    params: { query: { months: months ?? 0 } },
    query: { enabled: isNewPeriod },
  });
  const save = useAction(() =>
    api.put('/api/v1/organisation/leaver-retention', { body: { months } }),
  );
  function finish() {
    toast.success('Retention period saved');
    onClose();
  }
  return (
    <ConfirmDialog
      open
      title="How long to keep leavers"
      description="Erasing removes the person, their training record and their certificates for good. They leave your reports and evidence for past dates too."
      confirmLabel="Save"
      // Nobody saves a period before seeing what it would do.
      busy={save.isPending || (isNewPeriod && preview.isPending)}
      error={save.error ? `Failed to save the period. ${messageOf(save.error)}` : undefined}
      onConfirm={() => save.mutate(undefined, { onSuccess: finish })}
      onClose={onClose}
    >
      <Select
        label="Leavers are"
        hint="Counted from the day that each was deactivated."
        value={months ?? ''}
        onChange={({ target }) => setMonths(Number(target.value) || null)}
      >
        <option value="">{KEPT}</option>
        {[...new Set([...PERIODS, ...(current ? [current] : [])])].map((each) => (
          <option key={each} value={each}>
            {describePeriod(each)}
          </option>
        ))}
      </Select>
      {isNewPeriod && (
        <Loaded query={preview} failure="Failed to count your leavers">
          {(counts) => <Effect {...counts} />}
        </Loaded>
      )}
    </ConfirmDialog>
  );
}

export function LeaverRetention({ months }: { months: number | null }) {
  const [isOpen, setOpen] = useState(false);
  const change = (
    <Button variant="secondary" size="sm" onClick={() => setOpen(true)}>
      Change period
    </Button>
  );
  return (
    <Card title="Leavers" actions={change}>
      <p className="text-2xl font-semibold tracking-tight">
        {months ? describePeriod(months) : KEPT}
      </p>
      <p className="mt-2 text-sm/6 text-muted">
        With a retention period, deactivated people are erased when it ends. Admins are emailed
        their names at least 30 days before, and anyone whom you reactivate is kept.
      </p>
      {isOpen && <PeriodDialog current={months} onClose={() => setOpen(false)} />}
    </Card>
  );
}
