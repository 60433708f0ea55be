import { mkdir, readdir, readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Mail } from '../src/platform/mail/mailer';

type Kept = Mail & { id: string; sentAt: number };

/** Local mode's stand-in for a mail server: a file for each message, in the data folder. */
export function openMailbox(dataDir: string) {
  const folder = join(dataDir, 'mailbox');
  return {
    async send(id: string, mail: Mail): Promise<void> {
      const kept: Kept = { id, sentAt: Date.now(), ...mail };
      await mkdir(folder, { recursive: true, mode: 0o700 });
      // A reader must never find half a file.
      await writeFile(join(folder, id), JSON.stringify(kept));
      await rename(join(folder, id), join(folder, `${id}.json`));
    },

    /** Newest first. */
    async list(): Promise<Kept[]> {
      const names = (await readdir(folder).catch(() => [])).filter((n) => n.endsWith('.json'));
      const all: Kept[] = [];
      for (const name of names) {
        all.push(JSON.parse(await readFile(join(folder, name), 'utf8')) as Kept);
      }
      return all.sort((a, b) => b.sentAt - a.sentAt);
    },
  };
}
