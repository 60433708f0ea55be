import { execFile } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { build } from 'tsup';
import { expect, it, onTestFinished } from 'vitest';
import { certificatePdfPlugin } from './bundle-plugin';
import { readPdf } from '../../../../test/support/pdf/read-pdf';
import { CERTIFICATE, FONTS } from '../../../../test/support/pdf/sample';

it('lets a bundle render a certificate with no packages installed', async () => {
  const outDir = await mkdtemp(join(tmpdir(), 'bundle-'));
  onTestFinished(() => rm(outDir, { recursive: true }));
  await build({
    config: false,
    silent: true,
    entry: { render: join(import.meta.dirname, 'render.ts') },
    outDir,
    outExtension: () => ({ js: '.mjs' }),
    format: 'esm',
    noExternal: [/./],
    esbuildPlugins: [certificatePdfPlugin],
    banner: {
      js: `import { createRequire } from 'node:module'; const require = createRequire(import.meta.url);`,
    },
  });

  const script = `
    import { renderCertificate } from './render.mjs';
    process.stdout.write(await renderCertificate(JSON.parse(process.argv[1]), process.argv[2]));`;
  const name = 'क्षितिज 山田';
  const { stdout } = await promisify(execFile)(
    process.execPath,
    ['--input-type=module', '--eval', script, JSON.stringify({ ...CERTIFICATE, name }), FONTS],
    { cwd: outDir, encoding: 'buffer', env: {} },
  );
  expect((await readPdf(new Uint8Array(stdout))).text).toContain(name);
});
