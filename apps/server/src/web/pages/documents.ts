import { createHash } from 'node:crypto';
import type { Brand, Operator } from '@cybershield/core';
import { billingOptions } from '../../billing/subscriptions/stripe';
import type { Deps } from '../../platform/deps';
import { compressedOnce } from '../../platform/http/encoding';
import { readOperator } from '../../people/operator/operations';
import type { WebPage } from './bundle';

async function render(deps: Deps, page: WebPage, operator: Operator, brand: Brand | null) {
  const { settings, library } = deps;
  const illustrations = library.courses
    .flatMap(({ id, modules }) => modules.map((each) => ({ courseId: id, moduleId: each.id })))
    .flatMap((place) => Object.entries(library.requireModule(place).view.illustrations));
  const html = await page.render({
    baseUrl: settings.baseUrl,
    brand,
    operator,
    billing: billingOptions(deps),
    catalogue: library.view,
    illustrations: Object.fromEntries(illustrations),
  });
  const etag = `W/"${createHash('sha256').update(html).digest('base64url')}"`;
  return { send: compressedOnce(html), etag };
}

const MOST_KEPT = 200;

/** Renders each page once for each brand, and again only after the operator's details have changed. */
export function createDocuments(deps: Deps) {
  const rendered = new Map<string, { from: string; document: ReturnType<typeof render> }>();
  return async (page: WebPage, brand: Brand | null) => {
    const operator = await readOperator(deps);
    const from = JSON.stringify(operator);
    const key = page.id + JSON.stringify(brand);
    const kept = rendered.get(key);
    if (kept?.from === from) return kept.document;
    const document = render(deps, page, operator, brand);
    if (rendered.size >= MOST_KEPT) rendered.clear();
    rendered.set(key, { from, document });
    return document;
  };
}
