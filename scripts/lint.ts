// `npm run lint`: types and ESLint on one core, and the quicker checks on another.
import { runLanes } from './lanes';

await runLanes([
  ['tsx scripts/check.ts'],
  ['npm run --silent lint:imports', 'knip --no-progress', 'prettier --check --log-level warn .'],
]);
