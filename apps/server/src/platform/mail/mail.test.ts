import { HOUR_MS } from '@cybershield/core';
import { expect, it, onTestFinished } from 'vitest';
import { MOST_ATTEMPTS } from '../outbox/deliver';
import { outbox } from '../outbox/tables';
import { registration } from '../../../test/support/accounts';
import { productionIn, startProcess } from '../../../test/support/process';
import { scratchFolder } from '../../../test/support/scratch';
import { startServer } from '../../../test/support/server';
import { smtpListener } from '../../../test/support/smtp';
import { testVisitor } from '../../../test/support/visitor';
import { deliverDue } from '../../../test/support/deliver';

async function withSmtp() {
  const smtp = await smtpListener();
  const server = await startServer({ env: { SMTP_URL: smtp.url } });
  onTestFinished(async () => void (await Promise.all([smtp.close(), server.stop()])));
  const register = (form: object = {}) =>
    server.visitor().post('/auth/register', registration(form));
  const rows = () => server.deps.database.orm.select().from(outbox);
  return { smtp, server, register, rows };
}

it('delivers over SMTP from the built product, with names as text in every part', async () => {
  const smtp = await smtpListener();
  const folder = scratchFolder();
  await smtp.open();
  const MAIL_FROM = 'Training <training@provider.example>';
  const server = await startProcess({
    ...productionIn(folder.path),
    SMTP_URL: smtp.url,
    MAIL_FROM,
  });
  onTestFinished(() => Promise.all([server.stop(), smtp.close()]).then(folder.remove));

  const firstName = '<script>李</script>';
  const lastName = 'O\'Brien", <other@victim.example>\r\nBcc: other@victim.example';
  const form = registration({ firstName, lastName });
  await testVisitor(server.url).post('/auth/register', form);
  await expect.poll(() => smtp.received.length, { timeout: 20_000 }).toBe(1);

  const [mail] = smtp.received;
  expect(mail).toMatchObject({
    recipients: [form.email],
    subject: 'Verify your email address',
    from: { value: [{ address: 'training@provider.example' }] },
    to: { value: [{ address: form.email, name: `${firstName} ${lastName.replace('\r\n', ' ')}` }] },
  });
  expect(mail!.text).toContain(`Hello ${firstName},`);
  expect(mail!.text).toMatch(/^https:\/\/training.example\/verification-success\?token=[\w.-]+$/m);
  expect(mail!.html).toContain('Hello &lt;script&gt;李&lt;/script&gt;,');
  expect(mail!.html).not.toContain('<script');
});

it('registers while the mail server is down, and sends once when it is back', async () => {
  const { smtp, server, register, rows } = await withSmtp();
  expect((await register()).status).toBe(200);
  await deliverDue(server.deps);
  const [queued] = await rows();
  expect(queued).toMatchObject({ status: 'queued', lastError: expect.stringContaining('REFUSED') });
  expect(Buffer.from(queued!.payload, 'base64url').toString()).not.toContain('token=');

  await smtp.open();
  await deliverDue(server.deps);
  expect(smtp.received).toHaveLength(0);
  server.wait(10_000);
  await Promise.all([deliverDue(server.deps), deliverDue(server.deps)]);
  expect(smtp.received).toHaveLength(1);
  expect(await rows()).toMatchObject([{ status: 'delivered', attempts: 2, payload: '' }]);
});

it('gives up at once on a mailbox that does not exist, and delivers the rest', async () => {
  const { smtp, server, register, rows } = await withSmtp();
  await smtp.open();
  await register({ email: 'nobody@staff.example' });
  await register();
  await deliverDue(server.deps);
  expect(await rows()).toMatchObject([
    { status: 'failed', lastError: expect.stringContaining('No such mailbox') },
    { status: 'delivered' },
  ]);
});

it('gives up in the end on a mail server that never comes back', async () => {
  const { server, register, rows } = await withSmtp();
  await register();
  for (let hour = 0; hour <= MOST_ATTEMPTS; hour += 1) {
    await deliverDue(server.deps);
    server.wait(HOUR_MS);
  }
  expect(await rows()).toMatchObject([{ status: 'failed', attempts: MOST_ATTEMPTS }]);
});
