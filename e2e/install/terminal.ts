import { execSync } from 'node:child_process';
import { delimiter } from 'node:path';

/** As in a new terminal: without the settings and the PATH that `npm run` adds. */
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^npm_(package|lifecycle|config_(local_)?prefix)/.test(name),
    ),
  ),
  PATH: process.env
    .PATH!.split(delimiter)
    .filter((each) => !each.includes('node_modules'))
    .join(delimiter),
};

export const run = (command: string, cwd = '.', settings: Record<string, string> = {}) =>
  execSync(command, {
    cwd,
    env: { ...env, ...settings },
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
  }).trim();
