import { Button, Card, Dialog, DialogActions } from '@cybershield/ui';
import { useState } from 'react';
import { api } from '../../kit/api/client';
import { useAction } from '../../kit/api/queries';
import { saveFile } from '../../kit/api/save-file';
import { Form, Submit } from '../../kit/forms/form';
import { PasswordCheck, usePasswordCheck } from '../../session/password-check';
import { forgetSession } from '../../session/actions';
import { useSession } from '../../session/guard';

async function downloadData() {
  const json = JSON.stringify(await api.get('/api/v1/account/export'), null, 2);
  saveFile('my-data.json', new Blob([json], { type: 'application/json' }));
}

export function DownloadCard() {
  const download = useAction(downloadData, { failure: 'Failed to download your data' });
  return (
    <Card
      title="Your data"
      description="Your account, training record and security history, as one JSON file."
    >
      <Button variant="secondary" busy={download.isPending} onClick={() => download.mutate()}>
        Download my data
      </Button>
    </Card>
  );
}

function DeleteForm({ onCancel }: { onCancel: () => void }) {
  const form = usePasswordCheck(async (body) => {
    await api.post('/api/v1/account/delete', { body });
    forgetSession({ tone: 'success', title: 'Your account has been deleted' });
  });
  return (
    <Form form={form} failureTitle="Your account was not deleted">
      <PasswordCheck form={form} />
      <div className="-mt-5">
        <DialogActions>
          <Button variant="secondary" onClick={onCancel}>
            Cancel
          </Button>
          <Submit form={form} variant="danger">
            Delete my account
          </Submit>
        </DialogActions>
      </div>
    </Form>
  );
}

export function DeleteCard() {
  const { account, member } = useSession();
  const [isOpen, setOpen] = useState(false);
  const close = () => setOpen(false);
  const effect = member
    ? `You will no longer be able to log in. Your training record and certificates stay with ${member.organisationName}.`
    : 'Your account and your details will be erased.';
  return (
    <Card title="Delete account" description={effect}>
      <Button variant="danger" onClick={() => setOpen(true)}>
        Delete account
      </Button>
      <Dialog
        role="alertdialog"
        open={isOpen}
        onClose={close}
        title={`Delete ${account.email}?`}
        description={`${effect} This cannot be undone.`}
      >
        <DeleteForm onCancel={close} />
      </Dialog>
    </Card>
  );
}
