import { execFileSync } from 'node:child_process';
import { writeFile } from 'node:fs/promises';
import { API_TYPES_FILES, apiTypes } from './api-types';
import { ADVICE, recordContract } from './contract/record';

for (const [file, document] of API_TYPES_FILES) await writeFile(file, await apiTypes(document));
execFileSync('npx', ['drizzle-kit', 'generate', ...process.argv.slice(2)], {
  cwd: 'apps/server',
  stdio: 'inherit',
  shell: process.platform === 'win32',
});

const breaches = recordContract();
if (breaches.length > 0) {
  console.error(['', 'The public contract is broken:', ...breaches, '', ADVICE].join('\n'));
  process.exitCode = 1;
}
