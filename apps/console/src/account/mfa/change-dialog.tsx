import { Button, Dialog, toast } from '@cybershield/ui';
import { api } from '../../kit/api/client';
import { refreshSession } from '../../session/actions';
import { useSession } from '../../session/guard';
import { CodeForm } from './code-form';
import { RecoveryCodes, SAVE_CODES } from './recovery-codes';
import { beginEnrolment, SET_UP, SetUp, type Enrolment } from './set-up';

/** How far a change to MFA has got. */
export type Stage = { ask: keyof typeof CHANGES } | { enrolment: Enrolment } | { codes: string[] };

const CHANGES = {
  reconfigure: {
    title: 'Reconfigure MFA',
    text: 'First enter a code from your present app. It keeps working until the new one is set up.',
    label: 'Continue',
    failure: 'Failed to set up MFA',
    make: async (code: string) => ({ enrolment: await beginEnrolment(code) }),
  },
  replaceCodes: {
    title: 'Get new recovery codes',
    text: 'Your old recovery codes will stop working.',
    label: 'Replace my codes',
    failure: 'Failed to replace your recovery codes',
    async make(code: string) {
      const { recoveryCodes } = await api.post('/api/v1/mfa/recovery-codes', { body: { code } });
      return { codes: recoveryCodes };
    },
  },
  disable: {
    title: 'Disable MFA',
    text: 'Are you sure you want to disable MFA? This will reduce your account security.',
    label: 'Disable MFA',
    failure: 'Failed to disable MFA',
    async make(code: string) {
      await api.post('/api/v1/mfa/disable', { body: { code } });
      toast.success('MFA has been disabled');
      return null;
    },
  },
};

export function ChangeDialog({
  stage,
  goTo,
}: {
  stage: Stage;
  goTo: (next: Stage | null) => void;
}) {
  const { email } = useSession().account;
  const close = () => goTo(null);

  if ('codes' in stage) {
    return (
      // Only the button closes it, since the codes cannot be shown again.
      <Dialog
        key="codes"
        open
        role="alertdialog"
        onClose={() => undefined}
        title={SAVE_CODES.title}
        description={SAVE_CODES.text}
      >
        <RecoveryCodes codes={stage.codes} email={email} onDone={close} />
      </Dialog>
    );
  }
  if ('enrolment' in stage) {
    return (
      <Dialog key="set-up" open onClose={close} title={SET_UP.title} description={SET_UP.text}>
        <SetUp enrolment={stage.enrolment} onEnrolled={(codes) => goTo({ codes })} />
      </Dialog>
    );
  }

  const change = CHANGES[stage.ask];
  const { title, text, label, failure } = change;
  async function send(code: string) {
    goTo(await change.make(code));
    await refreshSession();
  }
  return (
    <Dialog open role="alertdialog" onClose={close} title={title} description={text}>
      <CodeForm
        needsPress
        send={send}
        submitLabel={label}
        failureTitle={failure}
        variant={stage.ask === 'disable' ? 'danger' : 'primary'}
      >
        <Button variant="secondary" onClick={close}>
          Cancel
        </Button>
      </CodeForm>
    </Dialog>
  );
}
