import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync, statfsSync } from 'node:fs';
import { createServer, type Server } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const DIST = fileURLToPath(new URL('../../../../dist', import.meta.url));
export const SECRET_KEY = 'a-secret-key-for-tests-of-32-characters-or-more';
/** For a server that is given no mail to send. The name can never resolve. */
export const UNUSED_SMTP_URL = 'smtp://mail.invalid';

const hasRoom = (folder: string) => {
  const { bavail, bsize } = statfsSync(folder);
  return bavail * bsize > 2 ** 30;
};

/** Linux's folder in memory, where a commit waits for no disk. A container's is often too small. */
export const MEMORY = existsSync('/dev/shm') && hasRoom('/dev/shm') ? '/dev/shm' : undefined;

export function scratchFolder(parent = tmpdir()) {
  const path = mkdtempSync(join(parent, 'cybershield-'));
  return { path, remove: () => rmSync(path, { recursive: true, force: true }) };
}

function hold(port: number): Promise<Server | null> {
  return new Promise((resolve) => {
    const holder = createServer().once('error', () => resolve(null));
    holder.listen(port, '127.0.0.1', () => resolve(holder.unref()));
  });
}

async function isFree(port: number): Promise<boolean> {
  const holder = await hold(port);
  if (holder) await once(holder.close(), 'close');
  return holder !== null;
}

/**
 * A free port with a free one after it, for local mode's intranet. It lies below the range that the
 * system hands out by itself, so that no outgoing connection can take it in the meantime. Nor can
 * another test, since this process holds the third of the set until it ends.
 */
export async function freePort(): Promise<number> {
  for (;;) {
    const port = 12_000 + 3 * Math.floor(Math.random() * 6000);
    if ((await hold(port + 2)) && (await isFree(port)) && (await isFree(port + 1))) return port;
  }
}
