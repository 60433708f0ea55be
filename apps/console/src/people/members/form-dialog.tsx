import { CyberShieldError } from '@cybershield/sdk';
import { Alert, Button, Dialog, DialogActions } from '@cybershield/ui';
import type { ComponentProps, ReactNode } from 'react';
import { Form, Submit } from '../../kit/forms/form';

interface Props extends Pick<ComponentProps<typeof Form>, 'form' | 'children'> {
  title: string;
  description: ReactNode;
  failureTitle: string;
  submitLabel?: string;
  onClose: () => void;
}

export function FormDialog({
  form,
  failureTitle,
  submitLabel = 'Save',
  children,
  ...dialog
}: Props) {
  const { failure } = form;
  // The fields have been checked already, so this is about a rule that only the server can explain.
  const rule = failure instanceof CyberShieldError && failure.code === 'INVALID_REQUEST' && (
    <Alert tone="error" title={failureTitle}>
      {failure.message}
    </Alert>
  );
  return (
    <Dialog open {...dialog}>
      <Form form={form} failureTitle={failureTitle} failureView={rule}>
        {children}
        <div className="-mt-5">
          <DialogActions>
            <Button variant="secondary" onClick={dialog.onClose}>
              Cancel
            </Button>
            <Submit form={form}>{submitLabel}</Submit>
          </DialogActions>
        </div>
      </Form>
    </Dialog>
  );
}
