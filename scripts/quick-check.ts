// `npm run check`: all types and import rules, with the lint and tests of what has changed.
import { changedFiles, testsNear } from './changed-files';
import { runLanes } from './lanes';

const changed = changedFiles(process.argv[2]);
const code = changed.filter((file) => /\.(tsx?|js)$/.test(file));
const tests = [...new Set(changed.flatMap(testsNear))];
const quoted = (files: string[]) => files.map((file) => `"${file}"`).join(' ');
const over = (files: string[], command: string) =>
  files.length > 0 ? [`${command} ${quoted(files)}`] : [];

const failed = await runLanes([
  [`tsx scripts/check.ts --only ${quoted(code)}`],
  [
    ...over(changed, 'prettier --check --ignore-unknown --log-level warn'),
    'npm run --silent lint:imports',
    // API tests use the built workers, migrations and pages.
    ...over(tests, 'node scripts/setup.js && vitest run --reporter=dot'),
  ],
]);
if (failed.length === 0)
  console.log(`\nChecked ${changed.length} changed file(s), with ${tests.length} test file(s).`);
