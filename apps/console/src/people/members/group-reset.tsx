import { GROUP_INTERVALS, type GroupInterval } from '@cybershield/core';
import { ConfirmDialog, Select, toast } from '@cybershield/ui';
import { useState, type ReactNode } from 'react';
import { messageOf } from '../../kit/api/errors';
import { useAction } from '../../kit/api/queries';
import { GOOD_PRACTICE, INTERVAL_LABELS, intervalOptions, NoticeNote } from './intervals';

interface Props {
  title: string;
  /** Who is affected. */
  description: string;
  current: GroupInterval | null;
  /** The interval that applies when none is chosen, where that is possible. */
  inherited?: GroupInterval;
  /** The manager above who chose that, unless it is the organisation's. */
  inheritedFrom?: string | null;
  /** Saves the choice, and gives the toast's words. */
  send: (interval: GroupInterval | null) => Promise<string>;
  /** More fields. */
  children?: (interval: GroupInterval | null) => ReactNode;
  onClose: () => void;
}

/** Sets the auto-reset interval of a team or an organisation. */
export function GroupReset({
  current,
  inherited,
  inheritedFrom,
  send,
  children,
  ...dialog
}: Props) {
  const [interval, choose] = useState(current);
  const save = useAction(send);
  function finish(message: string) {
    toast.success(message);
    dialog.onClose();
  }
  return (
    <ConfirmDialog
      open
      {...dialog}
      confirmLabel="Save"
      busy={save.isPending}
      error={save.error ? `Failed to set auto-reset interval. ${messageOf(save.error)}` : undefined}
      onConfirm={() => save.mutate(interval, { onSuccess: finish })}
    >
      <Select
        label="Auto-reset interval"
        hint={GOOD_PRACTICE}
        value={interval ?? ''}
        onChange={({ target }) =>
          choose(GROUP_INTERVALS.find((each) => each === target.value) ?? null)
        }
      >
        {inherited && (
          <option value="">
            Same as {inheritedFrom ?? 'the organisation'} (
            {INTERVAL_LABELS[inherited].toLowerCase()})
          </option>
        )}
        {intervalOptions(GROUP_INTERVALS)}
      </Select>
      {children?.(interval)}
      <NoticeNote />
    </ConfirmDialog>
  );
}
