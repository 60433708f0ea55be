import type { Brand } from '@cybershield/core';
import { html } from 'hono/html';
import { brandedPage } from '../../../people/branding/masthead';
import type { RequestContext } from '../../../platform/http/context';
import { pageReply, type Page } from '../../../platform/http/page';

/** These pages never name us, since they sit inside the customer's own LMS. */
const css = `
body{margin:0;padding:40px 20px;background:#fff;color:#172033;font:16px/1.55 system-ui,sans-serif}
main,body>div{max-width:560px;margin:0 auto;overflow-wrap:anywhere}
h1{margin:0 0 12px;font-size:24px;line-height:1.25}
h2{margin:0 0 6px;font-size:15px}
p,ul,ol{margin:0 0 14px}
a{color:#2748b8}
aside{margin-top:24px;padding:16px 20px 4px;border:1px solid #dfe4ee;border-radius:var(--radius,12px);background:#f4f6fb;font-size:15px}
code{font-size:15px;font-weight:600;white-space:nowrap}
.button{display:inline-block;padding:11px 22px;border:0;border-radius:var(--radius,10px);background:var(--accent,#172033);color:var(--on-accent,#fff);font:inherit;font-weight:600;text-decoration:none;cursor:pointer}
:focus-visible{outline:3px solid #2748b8;outline-offset:2px}`;

/** A page on the way into or out of a launch. */
export function plainPage(
  c: RequestContext,
  { brand, ...page }: Omit<Page, 'css'> & { brand?: Brand | null },
  status?: Parameters<typeof pageReply>[2],
) {
  const whole = { ...page, css, body: html`<main>${page.body}</main>` };
  return pageReply(c, brandedPage(whole, brand), status);
}
