import type { Client } from '@libsql/client';
import type { Settings } from '../../platform/config/settings';
import { KEY_CHECK, keyCheckOf } from '../../platform/secrets/secret-key';
import { readFact } from '../../platform/files/examine';
import { loadSandbox } from '../load-sandbox';

export const WRONG_KEY_FIX =
  'Put the earlier key back. If it is lost, see "cybershield adopt-secret-key --help".';

/** A database records its key's check value when it is first served. */
export async function compareSecretKey(client: Client, settings: Settings) {
  const recorded = await readFact(client, KEY_CHECK);
  if (!recorded) return 'unrecorded';
  const key = settings.secretKey ?? (await loadSandbox()).keptSecret(settings, 'secret-key');
  return keyCheckOf(key) === recorded ? 'same' : 'different';
}
