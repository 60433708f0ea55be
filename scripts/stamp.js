import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';

const STAMP_FILE = 'dist/.stamp';
const SOURCES = ['apps', 'packages', 'scripts', 'package-lock.json', 'tsconfig.json'];
const NOT_BUILT_FROM = /^(node_modules|dist|testing|test|\..*)$|\.test\.tsx?$/;

/** @type {(path: string) => string[]} */
function describe(path) {
  if (NOT_BUILT_FROM.test(basename(path))) return [];
  // An editor's temporary file can vanish between the listing and this look at it.
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) return [];
  if (!stats.isDirectory()) return [`${path} ${stats.size} ${stats.mtimeMs}`];
  return readdirSync(path).flatMap((name) => describe(join(path, name)));
}

/** Changes whenever a source of the product does. */
export const sourceStamp = () =>
  createHash('sha256').update(SOURCES.flatMap(describe).join('\n')).digest('hex');

/** @param {string} stamp */
export const recordBuild = (stamp) => writeFileSync(STAMP_FILE, stamp);

export const isBuilt = () =>
  existsSync(STAMP_FILE) && readFileSync(STAMP_FILE, 'utf8') === sourceStamp();
