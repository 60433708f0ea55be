import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import type { AddressInfo, Socket } from 'node:net';
import { HOUR_MS, MINUTE_MS } from '@cybershield/core';
import { describe, expect, it, onTestFinished } from 'vitest';
import { readSettings } from '../config/settings';
import { listen } from '../http/listen';
import { checkMail } from '../../app/maintenance/doctor/mail';
import {
  ELSEWHERE,
  numbered,
  startSending,
  untilReleased,
} from '../../../test/support/mail/sending';
import { deliverDue } from '../../../test/support/deliver';

describe('smtp:// to another machine', () => {
  const SIGN_IN = 'mailer:p%40ss@';
  async function sendTo(offersTls: boolean, signIn: string, query = '') {
    const sending = await startSending({ offersTls }, ({ port }) => ({
      SMTP_URL: `smtp://${signIn}${ELSEWHERE}:${port}${query}`,
    }));
    await sending.queue(['Secret']);
    await deliverDue(sending.deps);
    return { ...sending, sent: [sending.smtp.seen.signIns, sending.subjects()] };
  }

  it.each([
    ['offers no STARTTLS', false, SIGN_IN, ''],
    ['offers none, and asks for no password', false, '', ''],
    ['offers none, whatever the address says', false, SIGN_IN, '?requireTLS=false&ignoreTLS=true'],
    ['has a certificate that nobody trusts', true, SIGN_IN, ''],
  ])('sends nothing if it %s', async (_, offersTls, signIn, query) => {
    const { sent, rows, deps } = await sendTo(offersTls, signIn, query);
    expect(sent).toEqual([[], []]);
    expect(await rows()).toMatchObject([{ status: 'queued' }]);
    expect(await checkMail(deps.settings)).toMatchObject([
      { level: 'fault', fix: expect.stringMatching(offersTls ? /certificate/ : /STARTTLS/) },
    ]);
  });

  it('signs in once the connection is encrypted', async () => {
    const { sent } = await sendTo(true, SIGN_IN, '?tls.rejectUnauthorized=false');
    expect(sent).toEqual([[{ user: 'mailer', isSecure: true }], ['Secret']]);
  });

  it('uses a plain relay with no password where the operator asks for that', async () => {
    expect((await sendTo(false, '', '?requireTLS=false')).sent).toEqual([[], ['Secret']]);
  });
});

it('sends any amount of mail over three connections', async () => {
  const { smtp, deps, queue } = await startSending();
  await queue(numbered('Account', 6));
  for (const whose of ['a', 'b', 'c']) await queue(numbered('Bulk', 4), `invitations:${whose}`);
  await deliverDue(deps);
  expect(smtp.received).toHaveLength(18);
  expect(smtp.seen.connections).toBeLessThanOrEqual(3);
});

it('waits minutes for an acknowledgement, and sends no copy meanwhile', async () => {
  const sockets: Socket[] = [];
  const keep = (message: unknown) => void sockets.push((message as { socket: Socket }).socket);
  subscribe('net.client.socket', keep);
  onTestFinished(() => void unsubscribe('net.client.socket', keep));
  const { released, release } = untilReleased();
  const { smtp, server, deps, queue, rows } = await startSending({
    beforeAcknowledging: () => released,
  });
  await queue(['Slow']);
  const delivering = deliverDue(deps);
  await expect.poll(() => smtp.received, { timeout: 20_000 }).toHaveLength(1);
  const patienceMs = sockets.find(({ remotePort }) => remotePort === smtp.port)!.timeout!;
  expect(patienceMs).toBeGreaterThanOrEqual(3 * MINUTE_MS);

  server.wait(patienceMs);
  await deliverDue(deps);
  release();
  await delivering;
  expect(smtp.received).toHaveLength(1);
  expect(await rows()).toMatchObject([{ status: 'delivered', attempts: 1 }]);
});

it("pauses at a sender's fault, loses nothing, and carries on when it has passed", async () => {
  const { smtp, server, deps, queue, rows } = await startSending({
    refusals: { DATA: '554 5.2.0 STOREDRV.Submission.Exception:SubmissionQuotaExceededException' },
  });
  await queue(numbered('Account', 5));
  for (const whose of ['a', 'b']) await queue(numbered('Bulk', 5), `invitations:${whose}`);
  await deliverDue(deps);
  await deliverDue(deps);
  expect((await rows()).map(({ status }) => status)).toEqual(Array(15).fill('queued'));
  expect(smtp.seen.tries).toBeLessThanOrEqual(3);

  smtp.behaviour.refusals = {};
  server.wait(HOUR_MS);
  await deliverDue(deps);
  expect(smtp.received).toHaveLength(15);
});

describe('Microsoft 365', () => {
  const OAUTH = {
    MAIL_FROM: 'Training <training@finch.example>',
    SMTP_OAUTH_TENANT_ID: 'finch-tenant',
    SMTP_OAUTH_CLIENT_ID: 'our-app',
    SMTP_OAUTH_CLIENT_SECRET: 'se~cr&et',
  };

  /** A stand-in for the tenant's token endpoint, and a mail server that takes its first token. */
  async function startTenant(changed: object = {}) {
    const requests: object[] = [];
    const tokens = await listen(
      async (request) => {
        const form = Object.fromEntries(new URLSearchParams(await request.text()));
        requests.push({ path: new URL(request.url).pathname, ...form });
        return form.client_secret === OAUTH.SMTP_OAUTH_CLIENT_SECRET
          ? Response.json({ access_token: `token-${requests.length}`, expires_in: 3599 })
          : Response.json({ error_description: 'AADSTS7000215: Bad secret.' }, { status: 401 });
      },
      0,
      '127.0.0.1',
    );
    onTestFinished(tokens.close);
    const sending = await startSending({ accessToken: 'token-1' }, ({ port }) => ({
      ...OAUTH,
      SMTP_URL: `smtp://127.0.0.1:${port}`,
      SMTP_OAUTH_AUTHORITY: `http://127.0.0.1:${(tokens.server.address() as AddressInfo).port}`,
      ...changed,
    }));
    return { ...sending, requests };
  }

  it('signs in as the mailbox with one token, and passes doctor', async () => {
    const { smtp, deps, queue, requests } = await startTenant();
    await queue(numbered('Account', 4));
    await deliverDue(deps);
    expect(smtp.received).toHaveLength(4);
    expect(smtp.seen.signIns[0]).toMatchObject({ user: 'training@finch.example' });
    expect(requests).toEqual([
      {
        path: '/finch-tenant/oauth2/v2.0/token',
        grant_type: 'client_credentials',
        client_id: 'our-app',
        client_secret: 'se~cr&et',
        scope: 'https://outlook.office365.com/.default',
      },
    ]);
    expect(deps.settings.mailLimits).toEqual({ perMinute: 30, perDay: 10_000 });
    smtp.behaviour.accessToken = 'token-2';
    expect(await checkMail(deps.settings)).toMatchObject([{ level: 'ok' }]);
    expect(await checkMail(deps.settings)).toMatchObject([
      { level: 'fault', fix: expect.stringContaining('SMTP.SendAsApp') },
    ]);
  });

  it('gets another token when one is refused', async () => {
    const { smtp, server, deps, queue, subjects } = await startTenant();
    smtp.behaviour.accessToken = 'token-2';
    await queue(['Hello']);
    await deliverDue(deps);
    expect(subjects()).toEqual([]);
    server.wait(HOUR_MS);
    await deliverDue(deps);
    expect(subjects()).toEqual(['Hello']);
  });

  it('keeps the mail when the secret is refused, and says why without showing it', async () => {
    const { deps, queue, rows } = await startTenant({ SMTP_OAUTH_CLIENT_SECRET: 'run-out' });
    await queue(['Hello']);
    await deliverDue(deps);
    const said = [await rows(), await checkMail(deps.settings)];
    expect(said).toMatchObject([
      [{ status: 'queued', lastError: expect.stringContaining('AADSTS7000215') }],
      [{ level: 'fault', fix: expect.stringContaining('SMTP_OAUTH_CLIENT_SECRET') }],
    ]);
    expect(JSON.stringify(said)).not.toContain('run-out');
  });

  it.each([
    ['SMTP_OAUTH_CLIENT_SECRET', ''],
    ['MAIL_FROM', ''],
    ['SMTP_URL', 'smtp://mailer:password@mail.invalid'],
    ['SMTP_OAUTH_AUTHORITY', 'http://login.invalid'],
  ])('refuses to start with %s as "%s"', (name, value) => {
    const env = { ...OAUTH, SMTP_URL: 'smtp://mail.invalid', [name]: value };
    expect(() => readSettings(env)).toThrow(new RegExp(`^${name}: `));
  });
});

describe('doctor', () => {
  it.each([
    ['MAIL', '553 5.7.1 Sender address rejected: not owned by user'],
    ['RCPT', '554 5.7.1 Relay access denied'],
    ['RCPT', '550 Rejected'],
    ['DATA', '554 5.2.252 SendAsDenied'],
  ])('fails a server that answers every %s with %s', async (command, reply) => {
    const { deps } = await startSending({ refusals: { [command]: reply } });
    expect(await checkMail(deps.settings)).toMatchObject([
      {
        level: 'fault',
        text: expect.stringContaining(reply),
        fix: expect.stringContaining('MAIL_FROM'),
      },
    ]);
  });

  it('passes a sender that has no mailbox of its own', async () => {
    const { smtp, deps } = await startSending({}, () => ({ MAIL_FROM: 'nobody@finch.example' }));
    expect(await checkMail(deps.settings)).toMatchObject([{ level: 'ok' }]);
    expect(smtp.received).toMatchObject([{ recipients: ['postmaster@finch.example'] }]);
  });
});
