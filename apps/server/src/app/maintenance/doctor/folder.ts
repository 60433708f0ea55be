import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { DAY_MS } from '@cybershield/core';
import { seriesIn } from '../../../platform/files/copy';
import { freeBytesIn, megabytes, roomToCopy } from '../../../platform/files/disk';
import { backupsFolderOf } from '../../../platform/files/location';
import { fault, ok, warning, type Finding } from './finding';

const LEAST_FREE_BYTES = 50e6;
const STALE_MS = 2 * DAY_MS;

const nearest = (path: string): string => (existsSync(path) ? path : nearest(dirname(path)));

function canWrite(path: string): boolean {
  try {
    accessSync(path, constants.R_OK | constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

/** Whether the server could write its database and the backup that an upgrade takes. */
export function checkDisk(database: string): Finding[] {
  const folder = nearest(dirname(database));
  if (!statSync(folder).isDirectory()) {
    return [fault(`${folder} is not a folder.`, 'Check DATA_DIR and DATABASE_URL.')];
  }
  const paths = [folder, database, `${database}-wal`, `${database}-shm`, backupsFolderOf(database)];
  const findings = paths
    .filter((path) => existsSync(path) && !canWrite(path))
    .map((path) =>
      fault(
        `This user cannot write to ${path}.`,
        "Run this as the server's user. If you have, make that user its owner, with chown.",
      ),
    );
  // Readable by all: the file itself, and the way to it.
  if (existsSync(database) && statSync(folder).mode & 0o001 && statSync(database).mode & 0o004) {
    findings.push(warning('Other users can read the database.', `Run: chmod 700 ${folder}`));
  }

  const free = freeBytesIn(folder);
  const text = `${megabytes(free)} is free in ${folder}.`;
  const fix = `Make room. An upgrade needs ${megabytes(roomToCopy(database))} for its backup.`;
  if (free < LEAST_FREE_BYTES) return [...findings, fault(`Only ${text}`, fix)];
  return [...findings, free < roomToCopy(database) ? warning(`Only ${text}`, fix) : ok(text)];
}

export async function checkBackups(database: string): Promise<Finding[]> {
  const folder = backupsFolderOf(database);
  const [newest] = await seriesIn(folder, 'cybershield')
    .newestFirst()
    .catch(() => []);
  if (newest && statSync(newest).mtimeMs > Date.now() - STALE_MS) {
    return [ok(`The latest is ${newest}.`)];
  }
  const fix = 'Run "cybershield backup" every day, unless you already back up to another folder.';
  return [warning(`${folder} holds none from the last two days.`, fix)];
}
