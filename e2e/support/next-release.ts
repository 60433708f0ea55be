import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, constants } from 'node:zlib';
import { DIST } from '../../apps/server/test/support/scratch';

const HASHED = /-[\w-]{8}(?=\.(?:js|css|svg|png|woff2)\b)|-[0-9a-f]{16}(?=\.\w{3})/g;
const QUICK = { params: { [constants.BROTLI_PARAM_QUALITY]: 0 } };
const FOLDERS = ['embed', 'media', 'web/assets'];

/**
 * Writes the build again as a later release's would be: every script, style sheet and recording has
 * another name, and every module another version. A second real build would take half a minute.
 */
export function writeNextRelease(to: string): void {
  const files = FOLDERS.flatMap((folder) => {
    mkdirSync(join(to, folder), { recursive: true });
    const names = readdirSync(join(DIST, folder)).filter((name) => !/\.(br|gz)$/.test(name));
    return names.map((name) => join(folder, name));
  });
  const hashes = new Set(files.flatMap((file) => file.match(HASHED) ?? []));
  const another = (hash: string) => createHash('sha256').update(hash).digest('hex');
  const rename = (text: string) =>
    text
      .replace(HASHED, (hash) =>
        hashes.has(hash) ? `-${another(hash).slice(0, hash.length - 1)}` : hash,
      )
      .replace(/(?<="version":")[0-9a-f]{16}/g, (version) => another(version).slice(0, 16));

  for (const file of [...files, 'catalogue.json', 'web/render.mjs']) {
    const [from, target] = [join(DIST, file), join(to, rename(file))];
    if (!/\.(m?js|json|css|svg|vtt)$/.test(file)) symlinkSync(from, target);
    else {
      const text = rename(readFileSync(from, 'utf8'));
      writeFileSync(target, text);
      writeFileSync(`${target}.br`, brotliCompressSync(text, QUICK));
    }
  }
  for (const same of ['migrations', 'fonts', 'scorm'])
    symlinkSync(join(DIST, same), join(to, same));
}
