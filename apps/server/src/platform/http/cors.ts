import type { RequestContext } from './context';

/** Bearer and public routes take no cookies, so any page may read them, refusals included. */
export function allowAnyOrigin(c: RequestContext): void {
  c.env.outgoing
    .setHeader('Access-Control-Allow-Origin', '*')
    .setHeader('Access-Control-Expose-Headers', 'Content-Disposition, Retry-After, X-Request-Id');
}

export function answerPreflight(c: RequestContext): Response {
  allowAnyOrigin(c);
  return c.body(null, 204, {
    'Access-Control-Allow-Methods': 'GET, POST',
    'Access-Control-Allow-Headers': 'Authorization, Content-Type, Range',
    'Access-Control-Max-Age': '7200',
  });
}

/**
 * Whether a browser sent this for a page that is not ours. Scripts can set neither header, and a
 * request with neither did not come from a browser.
 */
export function isFromElsewhere(c: RequestContext, baseUrl: string): boolean {
  const site = c.req.header('Sec-Fetch-Site');
  if (site === 'same-origin') return false;
  const origin = c.req.header('Origin');
  return origin ? origin !== baseUrl : site !== undefined && site !== 'none';
}
