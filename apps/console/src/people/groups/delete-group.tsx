import { ConfirmDialog } from '@cybershield/ui';
import { api } from '../../kit/api/client';
import { messageOf } from '../../kit/api/errors';
import { useAction } from '../../kit/api/queries';
import { countOf } from '../../kit/dashboard/count';
import { GROUP_PATH, patiently, type Group } from './group';

interface Props {
  group: Group;
  /** The assignments that are for it. */
  uses: { id: string; title: string }[];
  onClose: () => void;
}

export function DeleteGroup({ group, uses, onClose }: Props) {
  const remove = useAction(
    () =>
      api
        .delete(GROUP_PATH, { params: { path: { groupId: group.id } }, ...patiently() })
        .then(onClose),
    { success: 'Group deleted' },
  );
  return (
    <ConfirmDialog
      open
      danger
      title={`Delete ${group.name}?`}
      description="Its people stay as they are. Past figures do not change, and you can still make an evidence pack for it."
      confirmLabel={uses.length > 0 ? 'Withdraw and delete' : 'Delete'}
      busy={remove.isPending}
      error={remove.error ? messageOf(remove.error) : undefined}
      onConfirm={() => remove.mutate()}
      onClose={onClose}
    >
      <p className="text-sm font-semibold">
        {uses.length === 0
          ? 'No assignment uses it.'
          : `This also withdraws ${countOf(uses.length, 'assignment')}, which will no longer be due:`}
      </p>
      <ul
        aria-label="Assignments to be withdrawn"
        className="divide-y rounded-xl border text-sm empty:hidden"
      >
        {uses.map(({ id, title }) => (
          <li key={id} className="px-3 py-2">
            {title}
          </li>
        ))}
      </ul>
    </ConfirmDialog>
  );
}
