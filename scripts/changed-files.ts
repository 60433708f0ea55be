import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { posix } from 'node:path';

const git = (...args: string[]) =>
  execFileSync('git', args, { encoding: 'utf8' }).split('\0').filter(Boolean);

/** What differs from a commit, new files included. With nothing uncommitted, what the last commit changed. */
export function changedFiles(since?: string): string[] {
  const changed = [
    ...git('diff', '--name-only', '-z', since ?? 'HEAD'),
    ...git('ls-files', '--others', '--exclude-standard', '-z'),
  ];
  const files =
    changed.length > 0 || since ? changed : git('show', '--name-only', '--format=', '-z');
  return files.filter((file) => existsSync(file));
}

/** The tests in a source file's folder, or else in the nearest folder above that has any. */
export function testsNear(file: string): string[] {
  if (!/^(apps|packages|scripts)\/.*\.tsx?$/.test(file)) return [];
  for (let folder = posix.dirname(file); folder !== '.'; folder = posix.dirname(folder)) {
    const tests = readdirSync(folder).filter((name) => /\.test\.tsx?$/.test(name));
    if (tests.length > 0) return tests.map((name) => `${folder}/${name}`);
  }
  return [];
}
