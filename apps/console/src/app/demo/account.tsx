import { Button, Card, ConfirmDialog, TextField, toast } from '@cybershield/ui';
import { useState } from 'react';
import { refreshQueries } from '../../kit/api/queries';
import { useSession } from '../../session/guard';
import { remember } from './store';

function DeleteDialog({ onClose }: { onClose: () => void }) {
  const { email } = useSession().account;
  const [typed, setTyped] = useState('');
  const [error, setError] = useState<string>();
  function confirm() {
    if (typed.trim().toLowerCase() !== email) return setError(`Type ${email} to confirm`);
    toast.success('Account deleted');
    onClose();
  }
  return (
    <ConfirmDialog
      open
      danger
      onClose={onClose}
      title="Delete the demo account?"
      description="This is only a rehearsal: your own account is not touched."
      confirmLabel="Delete Account"
      onConfirm={confirm}
    >
      <TextField
        label="Email"
        hint={`The demo account is ${email}`}
        autoComplete="off"
        value={typed}
        error={error}
        onChange={({ target }) => setTyped(target.value)}
      />
    </ConfirmDialog>
  );
}

/** Stands in for what a customer does in the billing portal and in their account's settings. */
export function AccountActions({ isCancelling }: { isCancelling: boolean }) {
  const [isDeleting, setDeleting] = useState(false);
  async function toggle() {
    remember('cancelling', isCancelling ? null : 'yes');
    await refreshQueries();
    toast.success(isCancelling ? 'Subscription reactivated' : 'Subscription cancelled');
  }
  return (
    <Card
      title="See how leaving works"
      description="A cancelled subscription runs to the end of its period, and can be reactivated until then."
    >
      <div className="flex flex-wrap gap-2">
        <Button variant="secondary" onClick={() => void toggle()}>
          {isCancelling ? 'Reactivate Subscription' : 'Cancel Subscription'}
        </Button>
        <Button variant="secondary" onClick={() => setDeleting(true)}>
          Delete Account
        </Button>
      </div>
      {isDeleting && <DeleteDialog onClose={() => setDeleting(false)} />}
    </Card>
  );
}
