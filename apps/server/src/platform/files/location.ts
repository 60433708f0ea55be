import { dirname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

/** Where the database is on this machine, or undefined for a remote one. */
export const databaseFileOf = (url: string): string | undefined =>
  url.startsWith('file:') ? fileURLToPath(new URL(url, pathToFileURL('./'))) : undefined;

export const backupsFolderOf = (databaseFile: string): string =>
  join(dirname(databaseFile), 'backups');

/** Such as 20261225T174700Z, which sorts by time and suits every file system. */
export const stampOf = (time: number): string =>
  new Date(time).toISOString().replace(/[-:]|\.\d+/g, '');

export const STAMP = String.raw`\d{8}T\d{6}Z`;
