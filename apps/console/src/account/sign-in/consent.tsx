import { FileCheck } from 'lucide-react';
import { useWatch } from 'react-hook-form';
import { z } from 'zod';
import { api } from '../../kit/api/client';
import { CookieFields, TermsFields } from '../../kit/forms/fields';
import { Form, Submit } from '../../kit/forms/form';
import { useApiForm } from '../../kit/forms/use-api-form';
import { refreshSession } from '../../session/actions';
import type { Session } from '../../session/store';
import { CancelLogin } from './cancel-login';
import { Panel } from './panel';
import { consentFields } from './register-form';

const schema = z.object(consentFields);

export function Consent({ session: { account } }: { session: Session }) {
  const form = useApiForm({
    schema,
    defaultValues: { termsAccepted: false, privacyAccepted: false, cookies: account.cookies },
    send: (body) => api.post('/api/v1/account/consent', { body }).then(refreshSession),
  });
  const ticks = useWatch({ control: form.control, name: ['termsAccepted', 'privacyAccepted'] });
  return (
    <Panel
      icon={FileCheck}
      title="Before you continue"
      lead="You must accept the Terms of Service and Privacy Policy to continue."
      footer={<CancelLogin email={account.email} />}
    >
      <Form form={form} failureTitle="Failed to update preferences.">
        <TermsFields form={form} />
        <CookieFields form={form} />
        <Submit form={form} disabled={ticks.includes(false)}>
          Continue
        </Submit>
      </Form>
    </Panel>
  );
}
