import { CopyButton, toast } from '@cybershield/ui';
import { api, type Reply } from '../../kit/api/client';
import { refreshSession } from '../../session/actions';
import { CodeForm } from './code-form';

export type Enrolment = Reply<'post', '/api/v1/mfa/enrolment'>;

/** Replacing an app takes a code from the old one. */
export const beginEnrolment = (code?: string) =>
  api.post('/api/v1/mfa/enrolment', { body: { code } });

export const SET_UP = {
  title: 'Set up your authenticator app',
  text: 'Any authenticator app will do, such as Microsoft Authenticator, Google Authenticator or your password manager.',
};

export function SetUp(props: { enrolment: Enrolment; onEnrolled: (codes: string[]) => void }) {
  const { qrCode, secret, uri } = props.enrolment;

  async function confirm(code: string) {
    const { recoveryCodes } = await api.post('/api/v1/mfa/enrolment/confirm', { body: { code } });
    props.onEnrolled(recoveryCodes);
    toast.success('MFA setup completed successfully!');
    await refreshSession();
  }

  return (
    <ol className="space-y-6">
      <li>
        <p className="font-semibold">1. Scan this QR code with the app</p>
        <div className="mt-3 flex flex-col items-center gap-4 rounded-xl border bg-quiet p-4 sm:flex-row">
          <img
            src={qrCode}
            alt="QR code for your authenticator app"
            className="size-44 shrink-0 rounded-lg border"
          />
          <div className="flex flex-col items-center gap-2 text-sm max-sm:text-center sm:items-start">
            <p className="text-muted">Or enter this code by hand:</p>
            <code className="font-semibold select-all">{secret.replace(/.{4}(?!$)/g, '$& ')}</code>
            <CopyButton text={secret}>Copy code</CopyButton>
            <a href={uri} className="link py-1 sm:hidden">
              Open in an app on this device
            </a>
          </div>
        </div>
      </li>
      <li>
        <p className="mb-3 font-semibold">2. Enter the code that it shows</p>
        <CodeForm isNewApp send={confirm} submitLabel="Verify" />
      </li>
    </ol>
  );
}
