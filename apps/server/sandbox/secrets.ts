import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Settings } from '../src/platform/config/settings';

type Name = 'secret-key' | 'start-page-key' | 'stripe-key';

const fileOf = ({ dataDir }: Settings, name: Name) => join(dataDir, `local-${name}`);

/** Empty until it has been made. */
export function keptSecret(settings: Settings, name: Name): string {
  const file = fileOf(settings, name);
  return existsSync(file) ? readFileSync(file, 'utf8').trim() : '';
}

/** A random value that is made on first use and kept in the data folder. */
export function localSecret(settings: Settings, name: Name): string {
  const kept = keptSecret(settings, name);
  if (kept) return kept;
  const secret = randomBytes(24).toString('base64url');
  writeFileSync(fileOf(settings, name), secret, { mode: 0o600 });
  return secret;
}
