import { ConfirmDialog, Menu, type MenuItem } from '@cybershield/ui';
import { useState } from 'react';
import { useNavigate } from 'react-router';
import { api } from '../../kit/api/client';
import { messageOf } from '../../kit/api/errors';
import { useAction } from '../../kit/api/queries';
import { sectionPath } from '../paths';
import { useHasLapsed } from '../../people/members/lapse';
import { change, CONNECTION, on, type Connection } from './connection';
import { ConnectionDialog } from './connection-dialog';

interface Ending {
  title: string;
  description: string;
  confirmLabel: string;
  success: string;
  work: () => Promise<unknown>;
}

function Confirm({ work, success, onClose, ...words }: Ending & { onClose: () => void }) {
  const action = useAction(work, { success });
  return (
    <ConfirmDialog
      open
      danger
      {...words}
      busy={action.isPending}
      error={action.error ? messageOf(action.error) : undefined}
      onConfirm={() => action.mutate(undefined, { onSuccess: onClose })}
      onClose={onClose}
    />
  );
}

export function ConnectionMenu({ connection }: { connection: Connection }) {
  const navigate = useNavigate();
  const [isRenaming, setRenaming] = useState(false);
  const [ending, setEnding] = useState<Ending>();
  const turnOff: Ending = {
    title: 'Turn off this connection?',
    description:
      'Nobody can open the training from this LMS, and lessons that are open stop at once. Progress is kept, and grades wait until you turn it on again.',
    confirmLabel: 'Turn off',
    success: 'Connection turned off',
    work: () => change(connection, { isEnabled: false }),
  };
  const remove: Ending = {
    title: 'Delete this connection?',
    description:
      'Its activities in the LMS stop working, and grades not yet delivered are dropped. People keep their records and their seats, and are recognised if you connect the same LMS again. This cannot be undone.',
    confirmLabel: 'Delete connection',
    success: 'Connection deleted',
    async work() {
      await api.delete(CONNECTION, on(connection));
      await navigate(sectionPath('lms'), { replace: true });
    },
  };
  const items: MenuItem[] = [
    ...(useHasLapsed() ? [] : [{ label: 'Rename', onSelect: () => setRenaming(true) }]),
    ...(connection.isEnabled ? [{ label: 'Turn off', onSelect: () => setEnding(turnOff) }] : []),
    { label: 'Delete', danger: true, onSelect: () => setEnding(remove) },
  ];
  return (
    <>
      <Menu labelled label="Actions" items={items} />
      {isRenaming && (
        <ConnectionDialog connection={connection} onClose={() => setRenaming(false)} />
      )}
      {ending && <Confirm {...ending} onClose={() => setEnding(undefined)} />}
    </>
  );
}
