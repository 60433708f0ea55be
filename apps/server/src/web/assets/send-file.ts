import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import send from '@fastify/send';
import { ApiError } from '../../platform/http/api-error';
import type { RequestContext } from '../../platform/http/context';
import { bestEncoding } from '../../platform/http/encoding';

/** For a file with its hash in its name. */
const FOR_EVER = 'public, max-age=31536000, immutable';

const SUFFIXES = { br: '.br', gzip: '.gz' };
/** The kinds of file that the build compresses ahead of time. */
const COMPRESSED_TYPES = new Map([
  ['js', 'text/javascript; charset=utf-8'],
  ['css', 'text/css; charset=utf-8'],
  ['svg', 'image/svg+xml'],
  ['vtt', 'text/vtt; charset=utf-8'],
]);
const FOR_ANY_PAGE = { 'Cross-Origin-Resource-Policy': 'cross-origin' };

function chooseForm(c: RequestContext, name: string) {
  const type = COMPRESSED_TYPES.get(name.slice(name.lastIndexOf('.') + 1));
  if (!type) return { file: name };
  const encoding = bestEncoding(c);
  return {
    file: name + (encoding ? SUFFIXES[encoding] : ''),
    headers: {
      'Content-Type': type,
      Vary: 'Accept-Encoding',
      ...(encoding && { 'Content-Encoding': encoding }),
    },
  };
}

/** Serves a hashed file from the first folder that has it, in the smallest form accepted, with ranges. */
export async function sendFile(c: RequestContext, roots: string[], name: string) {
  const form = chooseForm(c, name);
  const { incoming } = c.env;
  for (const root of roots) {
    const options = { root, index: false, dotfiles: 'ignore', cacheControl: false } as const;
    const { statusCode, headers, stream } = await send(incoming, encodeURI(form.file), options);
    if (statusCode >= 400 && statusCode !== 412 && statusCode !== 416) continue;
    const hasBody = incoming.method === 'GET' && statusCode !== 304;
    return new Response(hasBody ? (Readable.toWeb(stream) as ReadableStream) : null, {
      status: statusCode,
      headers: {
        ...headers,
        ...(statusCode < 400 && { ...form.headers, 'Cache-Control': FOR_EVER }),
        ...FOR_ANY_PAGE,
      },
    });
  }
  throw new ApiError('NOT_FOUND', 'There is no such file.');
}

/**
 * Serves a small script whose name never changes. Its tag comes from its content: from one release
 * to the next its size is the same, and in an image or a tarball so is its date.
 */
export async function sendEntryScript(c: RequestContext, root: string, name: string) {
  const form = chooseForm(c, name);
  const body = await readFile(join(root, form.file));
  const tag = `"${createHash('sha256').update(body).digest('base64url')}"`;
  const headers = { ...form.headers, ...FOR_ANY_PAGE, 'Cache-Control': 'no-cache', ETag: tag };
  // A proxy may have marked the tag as weak.
  if (c.req.header('If-None-Match')?.includes(tag)) return c.body(null, 304, headers);
  return c.body(body, 200, { ...headers, 'Content-Length': String(body.length) });
}
