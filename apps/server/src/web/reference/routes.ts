import { readdir } from 'node:fs/promises';
import type { Deps } from '../../platform/deps';
import { anyone } from '../../platform/http/access';
import type { RequestContext } from '../../platform/http/context';
import { compressedOnce } from '../../platform/http/encoding';
import { pageReply } from '../../platform/http/page';
import { route } from '../../platform/http/route';
import { placesOf } from '../assets/previous-assets';
import type { ApiDocument } from './document';
import { referencePage } from './page';

async function written(c: RequestContext, deps: Deps, document: ApiDocument) {
  const assets = await readdir(placesOf(deps, 'web/assets').built);
  const redoc = assets.find((name) => /^redoc-.*\.js$/.test(name));
  if (!redoc) throw new Error('The build holds no copy of Redoc.');
  const page = referencePage(document, deps.settings.baseUrl, `/assets/${redoc}`);
  const reply = await pageReply(c, page);
  return { headers: Object.fromEntries(reply.headers), send: compressedOnce(await reply.text()) };
}

/** The page is written when it is first asked for, and then kept. */
export function referenceRoute(document: () => object) {
  let kept: Awaited<ReturnType<typeof written>> | undefined;
  return route(
    { method: 'get', path: '/api/v1/reference', access: anyone },
    async ({ c, deps }) => {
      kept ??= await written(c, deps, document() as ApiDocument);
      return kept.send(c, kept.headers);
    },
  );
}
