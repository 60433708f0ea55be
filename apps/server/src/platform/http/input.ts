import type { z } from 'zod';
import { ApiError } from './api-error';
import type { RequestContext } from './context';

export const MAX_BODY_BYTES = 64 * 1024;
const FAULTS_SHOWN = 5;

/** Checks some input, naming each faulty field in the refusal. */
export function parseInput<Output>(schema: z.ZodType<Output>, value: unknown, whole: string) {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const faults = parsed.error.issues
    .slice(0, FAULTS_SHOWN)
    .map(({ path, message }) => `${path.join('.') || whole}: ${message.replace(/\.$/, '')}`);
  throw new ApiError('INVALID_REQUEST', `${faults.join('; ')}.`);
}

function readBytes({ env: { incoming } }: RequestContext, limit = MAX_BODY_BYTES): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    const cutShort = () => {
      if (!incoming.readableEnded)
        reject(new ApiError('INVALID_REQUEST', 'body: It was cut short.'));
    };
    if (incoming.destroyed) cutShort();
    incoming.on('close', cutShort);
    incoming.on('end', () => resolve(Buffer.concat(chunks)));
    incoming.on('data', function keep(chunk: Buffer) {
      size += chunk.length;
      chunks.push(chunk);
      if (size <= limit) return;
      incoming.off('data', keep);
      reject(new ApiError('BODY_TOO_LARGE', `The body is over the limit of ${limit} bytes.`));
    });
  });
}

/** Waits for a body before its request takes a place. A refusal is kept for `bodyOf` to throw. */
export async function readAhead(c: RequestContext, limit: number): Promise<void> {
  c.set('body', readBytes(c, limit));
  await bodyOf(c).catch(() => undefined);
}

export const bodyOf = (c: RequestContext): Promise<Buffer> => c.get('body');

/** It drops a byte-order mark, and refuses other encodings rather than garble a name. */
const utf8 = new TextDecoder('utf-8', { fatal: true });

export async function readJson(c: RequestContext, limit?: number): Promise<unknown> {
  const bytes = await readBytes(c, limit);
  try {
    return JSON.parse(utf8.decode(bytes));
  } catch {
    throw new ApiError('INVALID_REQUEST', 'body: Send a JSON object, encoded as UTF-8.');
  }
}

/** A size that is declared is refused before any of the file is read. */
export async function readUpload(c: RequestContext, mostBytes: number): Promise<Buffer> {
  if (Number(c.req.header('Content-Length')) > mostBytes) {
    throw new ApiError(
      'FILE_TOO_LARGE',
      `The file is over the limit of ${mostBytes / 2 ** 20} MB.`,
    );
  }
  if (c.req.header('Content-Type')?.startsWith('multipart/')) {
    throw new ApiError('INVALID_REQUEST', "body: Send the file's own bytes, not a form.");
  }
  return readBytes(c, mostBytes);
}
