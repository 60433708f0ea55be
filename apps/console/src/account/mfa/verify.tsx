import { toast, useProductName } from '@cybershield/ui';
import { ShieldCheck } from 'lucide-react';
import { api } from '../../kit/api/client';
import { refreshSession } from '../../session/actions';
import type { Session } from '../../session/store';
import { CancelLogin } from '../sign-in/cancel-login';
import { SignInNotice } from '../sign-in/notice';
import { Panel } from '../sign-in/panel';
import { CodeForm } from './code-form';

async function verify(code: string) {
  await api.post('/api/v1/mfa/verify', { body: { code } });
  toast.success('MFA verification successful!');
  await refreshSession();
}

export function Verify({ session }: { session: Session }) {
  return (
    <Panel
      icon={ShieldCheck}
      title="Enter your code"
      lead={`Open your authenticator app and find the code for ${useProductName()}.`}
      footer={<CancelLogin email={session.account.email} />}
    >
      <SignInNotice />
      <CodeForm send={verify} submitLabel="Verify" />
    </Panel>
  );
}
