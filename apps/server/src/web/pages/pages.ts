import type { Deps } from '../../platform/deps';
import type { RequestContext } from '../../platform/http/context';
import { loadBundle } from './bundle';
import { createDocuments } from './documents';
import { pagePolicy } from './policy';
import { visitorBrand } from './visitor-brand';

/** Programs call these, and get the JSON error where nothing answers. */
const NOT_PAGES = /^\/(api|embed\/v1|media|assets)(\/|$)/;

export const asksForPage = ({ req }: RequestContext): boolean =>
  ['GET', 'HEAD'].includes(req.method) && !NOT_PAGES.test(req.path);

/** Answers with a public page, the application's shell or the 404 page. All are open to anyone. */
export function pageReplies(deps: Deps) {
  const documentOf = createDocuments(deps);
  return async (c: RequestContext): Promise<Response> => {
    const { pageAt, inlineScripts } = await loadBundle(deps);
    const page = pageAt(new URL(c.req.url).pathname);
    const { send, etag } = await documentOf(page, await visitorBrand(c, deps, page));
    const headers = {
      'Content-Type': 'text/html; charset=utf-8',
      'Content-Security-Policy': pagePolicy(inlineScripts),
      'X-Frame-Options': 'DENY',
      'Cache-Control': 'no-cache',
      Vary: page.brandFrom ? 'Accept-Encoding, Cookie' : 'Accept-Encoding',
      ETag: etag,
      ...(!page.keepsOpener && { 'Cross-Origin-Opener-Policy': 'same-origin' }),
    };
    const status = page.isMissing ? 404 : 200;
    if (status === 200 && c.req.header('If-None-Match') === etag) return c.body(null, 304, headers);
    return send(c, headers, status);
  };
}
