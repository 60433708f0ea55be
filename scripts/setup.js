// Installs and builds whatever is missing or stale. It is JavaScript because it runs before
// anything is installed.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { isBuilt } from './stamp.js';

/** @typedef {Record<string, { version?: string, optional?: boolean }>} Packages */

/** @type {(file: string) => Packages} */
const packagesIn = (file) =>
  existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')).packages : {};

function isInstalled() {
  const installed = packagesIn('node_modules/.package-lock.json');
  return Object.entries(packagesIn('package-lock.json')).every(
    ([path, { version, optional }]) =>
      optional || !path.includes('node_modules/') || installed[path]?.version === version,
  );
}

/** @param {string} command */
function run(command) {
  // Its output goes to standard error, so that a command's own output can be piped.
  const { status } = spawnSync(command, { shell: true, stdio: ['inherit', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`CyberShield needs Node 20.19 or later. This is ${process.version}.`);
  process.exit(1);
}
if (!isInstalled()) {
  console.error('Installing packages...');
  run('npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error');
}
if (!process.argv.includes('--install-only') && !isBuilt())
  run('npm run --silent build -- product');
