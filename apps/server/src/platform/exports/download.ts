import { Readable } from 'node:stream';
import type { RequestContext } from '../http/context';

/** Sends a file as it is made, no faster than it is taken. `fileName` must hold nobody's text. */
export function downloadReply(
  c: RequestContext,
  fileName: string,
  type: string,
  parts: AsyncIterable<string | Uint8Array>,
): Response {
  const bytes = Readable.from(parts, { objectMode: false });
  return c.body(Readable.toWeb(bytes) as ReadableStream, 200, {
    'Content-Type': type,
    'Content-Disposition': `attachment; filename="${fileName}"`,
  });
}
