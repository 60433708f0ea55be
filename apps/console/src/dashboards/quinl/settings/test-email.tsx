import { accountEmailSchema } from '@cybershield/core';
import { Alert, Card, TextField } from '@cybershield/ui';
import { useState } from 'react';
import { z } from 'zod';
import { api, type Reply } from '../../../kit/api/client';
import { Form, Submit } from '../../../kit/forms/form';
import { useApiForm } from '../../../kit/forms/use-api-form';
import { useSession } from '../../../session/guard';

const schema = z.object({ to: accountEmailSchema });

export function TestEmail() {
  const [answer, setAnswer] = useState<Reply<'post', '/api/v1/provider/test-email'>>();
  const form = useApiForm({
    schema,
    defaultValues: { to: useSession().account.email },
    async send(body) {
      setAnswer(undefined);
      setAnswer(await api.post('/api/v1/provider/test-email', { body }));
    },
  });
  return (
    <Card>
      <Form form={form} failureTitle="Failed to send the test email">
        <div className="flex flex-wrap items-end gap-3">
          <TextField
            label="Send to"
            type="email"
            className="min-w-0 flex-[1_1_16rem]"
            {...form.field('to')}
          />
          <Submit form={form} variant="secondary">
            Send test email
          </Submit>
        </div>
        <div aria-live="polite" className="wrap-anywhere empty:-mt-5">
          {answer?.error === null && (
            <Alert tone="success" title="The mail server accepted it">
              Look for it at {answer.to}, and in the junk folder too.
            </Alert>
          )}
          {typeof answer?.error === 'string' && (
            <Alert tone="error" title="It could not be sent">
              <p>{answer.error}</p>
              <p>Check the address, then the server’s SMTP_URL and MAIL_FROM settings.</p>
            </Alert>
          )}
        </div>
      </Form>
    </Card>
  );
}
