import type { Brand } from '@cybershield/core';
import { html } from 'hono/html';
import type { Page } from '../../platform/http/page';

const css = `
.masthead{display:flex;flex-wrap:wrap;align-items:center;gap:8px 12px;margin:0 0 28px;font-size:18px;font-weight:600}
.masthead img{box-sizing:content-box;width:auto;height:36px;max-width:200px;padding:4px;object-fit:contain;border-radius:4px}`;

/** Heads one of the server's own pages with a brand, and gives its CSS the brand's tokens. */
export function brandedPage(page: Page, brand: Brand | null | undefined): Page {
  if (!brand) return page;
  const { productName, logo, colours, radius } = brand;
  const { accent, onAccent } = colours.light;
  const tokens = `:root{--accent:${accent};--on-accent:${onAccent};--radius:${radius}px}`;
  const backdrop = logo ? `.masthead img{background:${logo.backdrop}}` : '';
  return {
    ...page,
    title: `${page.title} | ${productName}`,
    icon: logo?.url,
    css: page.css + css + tokens + backdrop,
    policy: [...(page.policy ?? []), "img-src 'self'"],
    body: html`<div>
      <header class="masthead">
        ${logo && html`<img src="${logo.url}" alt="" />`}<bdi>${productName}</bdi>
      </header>
      ${page.body}
    </div>`,
  };
}
