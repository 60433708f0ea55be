import { html } from 'hono/html';
import { z } from 'zod';
import { ApiError } from '../src/platform/http/api-error';
import { pageReply } from '../src/platform/http/page';
import { route, type Access, type Route } from '../src/platform/http/route';
import { withLogoInside } from '../src/platform/mail/layout';
import { openMailbox } from './mailbox';
import { css } from './styles';

const MOST_SHOWN = 200;
const MAIL_POLICY =
  "default-src 'none'; img-src data:; style-src 'unsafe-inline'; frame-ancestors 'none'";
const time = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'medium' });

export const mailboxRoutes = (access: Access<void>, key: string): Route[] => [
  route({ method: 'get', path: '/local/mailbox', access }, async ({ c, deps: { settings } }) => {
    const rows = (await openMailbox(settings.dataDir).list()).slice(0, MOST_SHOWN).map(
      ({ id, subject, to, sentAt }) =>
        html`<li>
          <a href="/local/mailbox/${id}?key=${key}">${subject}</a>
          <small>To ${to.name} (${to.address}), ${time.format(sentAt)}</small>
        </li>`,
    );
    const notice = settings.smtpUrl
      ? 'SMTP_URL is set, so new mail goes there instead.'
      : 'Mail lands here instead of being sent. Reload to see what is new.';
    const body = html`<main>
      <p><a href="/local?key=${key}">Start page</a></p>
      <h1>Mailbox</h1>
      <p class="notice"><strong>Local mode, not for real use.</strong> ${notice}</p>
      ${
        rows.length > 0
          ? html`<ul class="rows">
              ${rows}
            </ul>`
          : html`<p>Nothing yet. <a href="/register">Sign up</a> to get a first message.</p>`
      }
    </main>`;
    return pageReply(c, { title: 'Mailbox - CyberShield local mode', css, body });
  }),
  route(
    { method: 'get', path: '/local/mailbox/{id}', access, params: z.object({ id: z.string() }) },
    async ({ c, deps, params }) => {
      const all = await openMailbox(deps.settings.dataDir).list();
      const mail = all.find(({ id }) => id === params.id);
      if (!mail) throw new ApiError('NOT_FOUND', 'There is no such message.');
      return c.html(withLogoInside(mail), 200, { 'Content-Security-Policy': MAIL_POLICY });
    },
  ),
];
