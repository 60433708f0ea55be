import { Button, Card, Checkbox, ConfirmDialog } from '@cybershield/ui';
import { useState } from 'react';
import { api } from '../../kit/api/client';
import { messageOf } from '../../kit/api/errors';
import { useAction } from '../../kit/api/queries';
import { formatTime } from '../../kit/dashboard/dates';
import { CONNECTION, on, type Connection } from './connection';

function ReplaceKey({ connection, onClose }: { connection: Connection; onClose: () => void }) {
  const [atOnce, setAtOnce] = useState(false);
  const replace = useAction(
    () => api.post(`${CONNECTION}/keys`, { ...on(connection), body: { atOnce } }),
    { success: atOnce ? 'Key replaced' : 'New key published' },
  );
  return (
    <ConfirmDialog
      open
      danger={atOnce}
      title="Replace the signing key?"
      description="The new key is published now and used from this time tomorrow, so that your LMS has time to fetch it. Nothing needs changing there."
      confirmLabel="Replace key"
      busy={replace.isPending}
      error={replace.error ? messageOf(replace.error) : undefined}
      onConfirm={() => replace.mutate(undefined, { onSuccess: onClose })}
      onClose={onClose}
    >
      <Checkbox
        label="The key may have leaked: withdraw it at once"
        hint="Until your LMS fetches the new key, grades wait and teachers cannot add activities or see class lists."
        checked={atOnce}
        onChange={({ target }) => setAtOnce(target.checked)}
      />
    </ConfirmDialog>
  );
}

export function SigningKey({ connection }: { connection: Connection }) {
  const [isReplacing, setReplacing] = useState(false);
  const { nextKeyFrom } = connection;
  return (
    <Card
      as="h3"
      title="Signing key"
      description="It proves to your LMS that a grade came from us."
    >
      {nextKeyFrom && (
        <p className="mb-4 text-sm">A new key takes over on {formatTime(nextKeyFrom)}.</p>
      )}
      <Button variant="secondary" size="sm" onClick={() => setReplacing(true)}>
        Replace key
      </Button>
      {isReplacing && <ReplaceKey connection={connection} onClose={() => setReplacing(false)} />}
    </Card>
  );
}
