import { randomBytes } from 'node:crypto';
import { existsSync, statfsSync, statSync } from 'node:fs';
import { lchown, link, open, rename, rm, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { StartupError } from '../config/startup-error';

/** What SQLite keeps beside a database. */
export const COMPANIONS = ['-wal', '-shm', '-journal'];
export const DRAFT = /\.[0-9a-f]{8}\.partial(-journal|-wal|-shm)?$/;
/** Left free by a copy, so that making one never stops a server on the same disk. */
const SPARE_BYTES = 50e6;

export const megabytes = (bytes: number): string =>
  `${(bytes / 1e6).toLocaleString('en-GB', { maximumFractionDigits: 1 })} MB`;

const sizeOf = (path: string) => statSync(path, { throwIfNoEntry: false })?.size ?? 0;
export const bytesOf = (database: string): number => sizeOf(database) + sizeOf(`${database}-wal`);
export const roomToCopy = (database: string): number => bytesOf(database) + SPARE_BYTES;

export function freeBytesIn(folder: string): number {
  const { bavail, bsize } = statfsSync(folder);
  return bavail * bsize;
}

export function requireRoom(folder: string, forCopyOf: string): void {
  const [needed, free] = [roomToCopy(forCopyOf), freeBytesIn(folder)];
  if (needed <= free) return;
  throw new StartupError(
    `The disk that holds ${folder} is too full: this needs ${megabytes(needed)}, and ` +
      `${megabytes(free)} is free. Make room, or use another disk.`,
  );
}

const FULL = 'The disk is full. Make room, or use another disk';
const DENIED = "Check the file's and folder's permissions, and run this as the server's user";
const FIXES: Record<string, string> = {
  ...{ ENOSPC: FULL, EDQUOT: FULL, SQLITE_FULL: FULL },
  ...{ EACCES: DENIED, EPERM: DENIED, EROFS: DENIED },
  ...{ SQLITE_CANTOPEN: DENIED, SQLITE_READONLY: DENIED },
  SQLITE_IOERR: 'The disk may be full or failing',
  SQLITE_BUSY: 'Another process has the database locked. Try again shortly',
  SQLITE_CORRUPT: 'The database is damaged. Run "cybershield doctor"',
  SQLITE_NOTADB: 'The database is damaged. Run "cybershield doctor"',
};

/** Rethrows a failure of the disk or of SQLite as one for the operator, after what it stopped. */
export const explained =
  (outcome: string) =>
  (error: unknown): never => {
    if (error instanceof StartupError) throw new StartupError(`${outcome} ${error.message}`);
    if (!(error instanceof Error && 'code' in error)) throw error;
    const fix = FIXES[String(error.code)];
    throw new StartupError(`${outcome} ${fix ? `${fix} (${error.message})` : error.message}.`);
  };

export async function flush(path: string): Promise<void> {
  const file = await open(path);
  await file.sync().finally(() => file.close());
}

/** Makes a change of name durable, where the file system can. */
export const flushFolderOf = (path: string): Promise<void> =>
  flush(dirname(path)).catch(() => undefined);

/** Gives `work` an empty private file beside `final`, and removes whatever it leaves there. */
export async function withDraft<Result>(final: string, work: (draft: string) => Promise<Result>) {
  const draft = `${final}.${randomBytes(4).toString('hex')}.partial`;
  await (await open(draft, 'wx', 0o600)).close();
  return work(draft).finally(() =>
    Promise.all(['', ...COMPANIONS].map((end) => rm(draft + end, { force: true }))),
  );
}

/** What root makes in the data folder must belong to the server's user, or the server cannot use it. */
export async function handOver(path: string, toOwnerOf: string): Promise<void> {
  if (process.getuid?.() !== 0) return;
  const { uid, gid } = await stat(toOwnerOf);
  await lchown(path, uid, gid);
}

export function requireUnused(path: string): void {
  if (existsSync(path)) throw new StartupError(`${path} exists already, and is never overwritten.`);
}

/** Gives a file a new name, which must be free. It may keep its old name too. */
export async function nameAs(path: string, name: string): Promise<void> {
  // Unlike a rename, a link cannot replace a file. Network shares and memory sticks may have none.
  await link(path, name).catch(() => {
    requireUnused(name);
    return rename(path, name);
  });
}
