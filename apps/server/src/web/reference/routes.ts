import type { RequestContext } from '../../platform/http/context';
import { compressedOnce } from '../../platform/http/encoding';
import { pageReply, type Page } from '../../platform/http/page';
import { route } from '../../platform/http/route';
import { anyone } from '../../platform/http/access';
import type { ApiDocument } from './document';
import { referencePage } from './page';

async function written(c: RequestContext, page: Page) {
  const reply = await pageReply(c, page);
  return { headers: Object.fromEntries(reply.headers), send: compressedOnce(await reply.text()) };
}

/** The page is written when it is first asked for, and then kept. */
export function referenceRoute(document: () => object) {
  let kept: ReturnType<typeof written> | undefined;
  return route(
    { method: 'get', path: '/api/v1/reference', access: anyone },
    async ({ c, deps }) => {
      kept ??= written(c, referencePage(document() as ApiDocument, deps.settings.baseUrl));
      const { headers, send } = await kept;
      return send(c, headers);
    },
  );
}
