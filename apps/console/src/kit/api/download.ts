import { HOUR_MS } from '@cybershield/core';
import { request, type PathFor } from './client';
import { saveFile } from './save-file';

/** Saves, under the server's name for it, a file that may take minutes to make. */
export async function download(
  path: PathFor<'get'> | PathFor<'post'>,
  input?: object,
  method: 'get' | 'post' = 'get',
): Promise<void> {
  let fileName = '';
  const file = await request(method, path, {
    ...(method === 'get' ? { params: { query: input } } : { body: input }),
    parseAs: 'blob',
    signal: AbortSignal.timeout(HOUR_MS),
    async fetch(sent: Request) {
      const reply = await fetch(sent);
      fileName = /filename="(.+?)"/.exec(reply.headers.get('Content-Disposition') ?? '')?.[1] ?? '';
      return reply;
    },
  });
  saveFile(fileName, file as Blob);
}
