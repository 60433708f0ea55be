import { createHash } from 'node:crypto';
import { readFile, writeFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';

const BUNDLE = fileURLToPath(import.meta.resolve('redoc/bundles/redoc.standalone.js'));
/** The one thing that Redoc loads from its makers. It has no setting for it. */
const LOGO = 'https://cdn.redoc.ly/redoc/logo-mini.svg';
/** Brotli's best would add seconds to every build, for a page that few open. */
const QUICK = { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } };

/** Copies Redoc's own bundle, which draws the API reference, with the notices that its licences ask for. */
export async function copyRedoc(folder: string): Promise<void> {
  const notices = await readFile(`${BUNDLE}.LICENSE.txt`, 'utf8');
  const code = notices + (await readFile(BUNDLE, 'utf8')).replace(LOGO, 'data:,');
  const file = `${folder}/redoc-${createHash('sha256').update(code).digest('hex').slice(0, 8)}.js`;
  await writeFile(file, code);
  await writeFile(`${file}.gz`, gzipSync(code));
  await writeFile(`${file}.br`, brotliCompressSync(code, QUICK));
}
