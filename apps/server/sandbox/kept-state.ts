import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Settings } from '../src/platform/config/settings';

/** A stand-in's state, which `save` keeps in the data folder for the next start. */
export function keptState<State>(
  { dataDir }: Settings,
  name: 'stripe' | 'lms' | 'webhooks',
  empty: State,
) {
  const file = join(dataDir, `${name}-stand-in.json`);
  const state = existsSync(file) ? (JSON.parse(readFileSync(file, 'utf8')) as State) : empty;
  function save() {
    writeFileSync(`${file}.new`, JSON.stringify(state), { mode: 0o600 });
    renameSync(`${file}.new`, file);
  }
  return { state, save };
}
