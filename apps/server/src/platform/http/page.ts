import { createHash } from 'node:crypto';
import type { Context } from 'hono';
import { html, raw } from 'hono/html';
import type { ContentfulStatusCode } from 'hono/utils/http-status';

export interface Page {
  title: string;
  /** The address of the tab's icon. */
  icon?: string;
  css: string;
  body: ReturnType<typeof html>;
  /** Further Content-Security-Policy directives. Without any, the page can load nothing. */
  policy?: string[];
  /** Other origins to which its forms may lead. */
  formTargets?: string[];
  /** The origins that may frame it. */
  framedBy?: string[];
  /** Runs at the end of the body. It must hold nobody's text. */
  script?: string;
}

/** How a Content-Security-Policy allows one inline script or style sheet. */
export const hashSource = (text: string) =>
  `'sha256-${createHash('sha256').update(text).digest('base64')}'`;

/** Replies with a whole document, under a policy that allows its own style sheet and script. */
export function pageReply(c: Context, page: Page, status: ContentfulStatusCode = 200) {
  const { script, framedBy = ["'none'"] } = page;
  const policy = [
    "default-src 'none'",
    `style-src ${hashSource(page.css)}`,
    ...(script ? [`script-src ${hashSource(script)}`] : []),
    "base-uri 'none'",
    ["form-action 'self'", ...(page.formTargets ?? [])].join(' '),
    `frame-ancestors ${framedBy.join(' ')}`,
    ...(page.policy ?? []),
  ];
  const document = html`<!doctype html>
    <html lang="en-GB">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="robots" content="noindex" />
        <title>${page.title}</title>
        ${page.icon && html`<link rel="icon" href="${page.icon}" />`}
        ${raw(`<style>${page.css}</style>`)}
      </head>
      <body>
        ${page.body} ${script && raw(`<script>${script}</script>`)}
      </body>
    </html>`;
  return c.html(document, status, { 'Content-Security-Policy': policy.join('; ') });
}
