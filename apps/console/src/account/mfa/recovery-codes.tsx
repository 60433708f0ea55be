import { Alert, Button, CopyButton, toast, useProductName } from '@cybershield/ui';
import { Download, KeyRound } from 'lucide-react';
import { api } from '../../kit/api/client';
import { codeOf, messageOf } from '../../kit/api/errors';
import { useAction } from '../../kit/api/queries';
import { saveFile } from '../../kit/api/save-file';
import { refreshSession } from '../../session/actions';
import { Panel } from '../sign-in/panel';

export const SAVE_CODES = {
  title: 'Save your recovery codes',
  text: 'If you lose your phone, each of these gets you in once. Keep them somewhere safe: we cannot show them again.',
};

export function RecoveryCodes(props: { codes: string[]; email: string; onDone: () => void }) {
  const { codes, email, onDone } = props;
  const productName = useProductName();
  const stem = productName.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '-');
  const text = [`${productName} recovery codes for ${email}`, '', ...codes, ''].join('\n');
  const download = () =>
    saveFile(`${stem}-recovery-codes.txt`, new Blob([text], { type: 'text/plain' }));
  const confirm = useAction(async () => {
    try {
      await api.post('/api/v1/mfa/recovery-codes/confirm', {
        body: { recoveryCode: codes[0] ?? '' },
      });
    } catch (error) {
      if (codeOf(error) !== 'RECOVERY_CODES_CHANGED') throw error;
      toast.error('Those codes no longer work', {
        description: 'They were replaced in another window.',
      });
    }
    await refreshSession();
    onDone();
  });
  return (
    <div className="flex flex-col gap-4">
      <ul
        aria-label="Recovery codes"
        className="grid grid-cols-2 gap-y-2 rounded-xl border bg-quiet py-4 text-center font-mono text-[0.9375rem]"
      >
        {codes.map((code) => (
          <li key={code}>{code}</li>
        ))}
      </ul>
      <div className="grid grid-cols-2 gap-2">
        <CopyButton text={text}>Copy</CopyButton>
        <Button variant="secondary" size="sm" onClick={download}>
          <Download />
          Download
        </Button>
      </div>
      {confirm.error && <Alert tone="error">{messageOf(confirm.error)}</Alert>}
      <Button className="mt-2" busy={confirm.isPending} onClick={() => confirm.mutate()}>
        I have saved them
      </Button>
    </div>
  );
}

/** Only a press replaces them, since another tab may still be showing the last ones. */
export function OfferNewCodes({ onIssued }: { onIssued: (codes: string[]) => void }) {
  const reissue = useAction(
    async () => {
      const { recoveryCodes } = await api
        .post('/api/v1/mfa/recovery-codes/reissue')
        .finally(refreshSession);
      onIssued(recoveryCodes);
    },
    { failure: 'Failed to get new recovery codes' },
  );
  return (
    <Panel
      icon={KeyRound}
      title={SAVE_CODES.title}
      lead="You have not confirmed that you saved your recovery codes, and we cannot show them again. Save a new set now: it replaces the last one."
    >
      <Button busy={reissue.isPending} onClick={() => reissue.mutate()}>
        Show new codes
      </Button>
    </Panel>
  );
}
