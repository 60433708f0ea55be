import { Button, Card, ConfirmDialog } from '@cybershield/ui';
import { useState } from 'react';
import type { Schemas } from '../../kit/api/types';
import { api } from '../../kit/api/client';
import { messageOf } from '../../kit/api/errors';
import { PasswordCheck, usePasswordCheck } from '../../session/password-check';
import { logOut } from '../../session/actions';

interface Props {
  name: string;
  subscription: Schemas['Subscription'];
}

function EraseDialog({ name, subscription, onClose }: Props & { onClose: () => void }) {
  const form = usePasswordCheck(async (body) => {
    await api.post('/api/v1/organisation/erase', { body });
    await logOut({
      tone: 'success',
      title: `${name} has been erased`,
      text: 'Your own account remains.',
    });
  });
  const billing = subscription.isBilled
    ? 'The subscription ends at once, with no refund, so first save any invoices and ask for any refund that you are due. '
    : '';
  return (
    <ConfirmDialog
      open
      danger
      onClose={onClose}
      title={`Erase ${name}?`}
      description={`${billing}Every training record and certificate is erased, including yours and those of people who have left. This cannot be undone.`}
      confirmLabel="Erase for good"
      onConfirm={() => void form.submit()}
      busy={form.isSubmitting}
      error={form.failure ? messageOf(form.failure) : undefined}
    >
      <PasswordCheck form={form} />
    </ConfirmDialog>
  );
}

/** For an organisation's only member. */
export function EraseOrganisation(organisation: Props) {
  const [isOpen, setOpen] = useState(false);
  return (
    <Card
      title="Close the organisation"
      description="As its only member, you can end the subscription and erase all that it holds."
    >
      <Button variant="secondary" onClick={() => setOpen(true)}>
        Erase organisation
      </Button>
      {isOpen && <EraseDialog {...organisation} onClose={() => setOpen(false)} />}
    </Card>
  );
}
