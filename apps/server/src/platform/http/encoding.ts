import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import { parseAccept } from 'hono/utils/accept';
import type { RequestContext } from './context';

/** The smallest of our encodings that the caller accepts. */
export function bestEncoding(c: RequestContext) {
  const offered = parseAccept(c.req.header('Accept-Encoding') ?? '');
  return (['br', 'gzip'] as const).find((each) =>
    offered.some(({ type, q }) => type === each && q > 0),
  );
}

/** Brotli's default level would hold up the event loop for a second over the API's description. */
const QUICK = { params: { [constants.BROTLI_PARAM_QUALITY]: 6 } };
const COMPRESS = { br: (text: string) => brotliCompressSync(text, QUICK), gzip: gzipSync };

/** For a text that is sent many times. Each form of it is made when it is first asked for. */
export function compressedOnce(text: string) {
  const forms: Partial<Record<keyof typeof COMPRESS, Uint8Array<ArrayBuffer>>> = {};
  return (c: RequestContext, headers: Record<string, string>, status: 200 | 404 = 200) => {
    const encoding = bestEncoding(c);
    const all = { Vary: 'Accept-Encoding', ...headers };
    if (!encoding) return c.body(text, status, all);
    const body = (forms[encoding] ??= COMPRESS[encoding](text));
    return c.body(body, status, { ...all, 'Content-Encoding': encoding });
  };
}

export type Compressed = ReturnType<typeof compressedOnce>;
