import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { brotliCompressSync } from 'node:zlib';
import { format, resolveConfig } from 'prettier';
import { startLms } from '../lms';
import { startReceiver } from '../receiver';
import { startShop } from '../stripe';
import { reading } from '../../../src/platform/files/attach';
import { backUp } from '../../../src/app/maintenance/backup';
import { liveAYear } from './customer-year';
import { FIXTURES, tablesOf, unfilled } from './fixtures';

// `npm run fixture` keeps a database written by this release, for every later one to open.
const { values } = parseArgs({ options: { replace: { type: 'boolean' } } });
const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
const target = join(FIXTURES, version);
if (existsSync(`${target}.db.br`) && !values.replace) {
  console.error(
    `${version} has a fixture. If it has been released, raise the version in package.json. ` +
      'If not, run: npm run fixture -- --replace',
  );
  process.exit(1);
}

const lms = await startLms({ clock: (): number => shop.deps.clock() });
const receiver = await startReceiver();
const env = { PRIVATE_ORIGINS: `${lms.origin},${receiver.origin}` };
const shop = await startShop({ forBrowser: true, env });
try {
  const known = await liveAYear(shop, lms, receiver);
  const { file } = await backUp(shop.deps.settings);
  const empty = await reading(file, async (client) => unfilled(client, await tablesOf(client)));
  if (empty.length > 0) throw new Error(`Extend customer-year.ts to fill: ${empty.join(', ')}.`);
  const bytes = readFileSync(file);
  if ([shop.dataDir, process.cwd()].some((path) => bytes.includes(path))) {
    throw new Error('The database holds a path from this machine.');
  }
  writeFileSync(`${target}.db.br`, brotliCompressSync(bytes));
  const style = { ...(await resolveConfig(`${target}.json`)), parser: 'json' };
  writeFileSync(`${target}.json`, await format(JSON.stringify(known, null, 2), style));
  console.log(`Wrote ${target}.db.br and .json`);
} finally {
  await Promise.all([shop.stop(), lms.stop(), receiver.stop()]);
}
