import type { Context } from 'hono';
import { html } from 'hono/html';
import { pageReply, type Page } from '../../src/platform/http/page';
import { COLLEGE } from './college';
import { MESSAGES, STORAGE_FRAME } from './messages';
import type { Refusal, Switches } from './state';
import { css } from './styles';

type Markup = Page['body'];

const PLACES = { course: 'Course', grades: 'Gradebook', admin: 'Site administration' };

/** A page of the college's site. Whom it is viewed as travels in the address, so there is no cookie. */
export function sitePage(c: Context, title: string, content: Markup, beside?: Markup) {
  const as = c.req.query('as');
  const link = ([path, label]: [string, string]) =>
    html`<a
      href="/lms/${path}${as && `?as=${encodeURIComponent(as)}`}"
      ${c.req.path === `/lms/${path}` && html`aria-current="page"`}
      >${label}</a
    >`;
  return pageReply(c, {
    ...{ title: `${title} - ${COLLEGE}`, css, script: MESSAGES },
    policy: ['frame-src http: https:'],
    body: html`<header>
        <p><strong>A stand-in for an LMS.</strong> The college and its people are fictional.</p>
        <div>
          <b>${COLLEGE}</b>
          <nav aria-label="Site">${Object.entries(PLACES).map(link)}</nav>
        </div>
      </header>
      <main>
        <div class="row spread">
          <h1>${title}</h1>
          ${beside}
        </div>
        ${content}
      </main>`,
  });
}

/** A page that the site shows in its own frames. */
export const framedPage = (c: Context, page: Omit<Page, 'css'>, status?: Refusal['status']) =>
  pageReply(
    c,
    { ...page, css, framedBy: ["'self'"], body: html`<main>${page.body}</main>` },
    status,
  );

/** Has the browser post these fields to a tool. */
export function relayPage(c: Context, action: string, fields: Record<string, string | undefined>) {
  const inputs = Object.entries(fields).map(
    ([name, value]) => value && html`<input type="hidden" name="${name}" value="${value}" />`,
  );
  const form = html`<form id="relay" method="post" action="${action}">
    ${inputs}<noscript><button>Continue</button></noscript>
  </form>`;
  const formTargets = [new URL(action).origin];
  return framedPage(c, {
    title: 'Opening the tool',
    body: form,
    formTargets,
    script: 'document.forms[0].submit();',
  });
}

export const messageSettings = (
  { storage, resizesFrames }: Switches,
  isStore: boolean,
  closeTo = '',
) =>
  html`<div
    id="messages"
    data-storage="${storage}"
    data-resize="${String(resizesFrames)}"
    data-is-store="${String(isStore)}"
    data-close-to="${closeTo}"
  ></div>`;

/** A tool in a frame. When it asks to be closed, the browser goes to `closeTo`. */
export const toolFrame = (switches: Switches, title: string, src: string, closeTo?: string) =>
  html`${switches.storage === 'frame' && html`<iframe name="${STORAGE_FRAME}" title="Storage" src="/lms/storage" hidden></iframe>`}
    <iframe id="tool" title="${title}" data-src="${src}" allow="fullscreen *; autoplay *"></iframe>
    ${messageSettings(switches, switches.storage === 'parent', closeTo)}`;
