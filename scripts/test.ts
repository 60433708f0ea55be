// `npm test`, and with the argument "long", `npm run test:long`.
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { runLanes } from './lanes';

function readReport<Report>(name: string): Report | undefined {
  const file = `test-results/${name}.json`;
  return existsSync(file) ? (JSON.parse(readFileSync(file, 'utf8')) as Report) : undefined;
}

const suite = process.argv[2] === 'long' ? 'long' : 'main';
const tests = [
  'npm run --silent build -- libraries',
  `vitest run --project ${suite} --reporter=dot --reporter=json --outputFile.json=test-results/unit.json`,
  `playwright test --project ${suite}`,
];

rmSync('test-results', { recursive: true, force: true });
const failedCommands = await runLanes([tests]);

const unit = readReport<{ numPassedTests: number; numFailedTests: number }>('unit');
const browser = readReport<{ stats: { expected: number; unexpected: number } }>('browser')?.stats;
const passed = (unit?.numPassedTests ?? 0) + (browser?.expected ?? 0);
const failed = (unit?.numFailedTests ?? 0) + (browser?.unexpected ?? 0);
console.log(`\n${passed} passed, ${Math.max(failed, failedCommands.length)} failed`);
