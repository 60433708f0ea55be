import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createHostClient } from '@cybershield/sdk';
import { findModule } from '../../apps/server/test/support/api';
import { freePort, scratchFolder } from '../../apps/server/test/support/scratch';
import { Driver } from '../support/driver';
import { expect, test } from '../support/fixtures';
import { startProgram } from '../support/program';
import { run } from './terminal';

const SOURCES = {
  'its tarball'(folder: string) {
    const lines = run(`npm pack --loglevel=warn --pack-destination "${folder}"`).split('\n');
    return join(folder, lines.at(-1)!);
  },
  // Git gives what has been committed, and none of the working tree's changes.
  'a git URL': () => `git+${pathToFileURL('.').href}#${run('git rev-parse HEAD')}`,
};

// The installed server keeps real time, so the module is one with no video to sit through.
const { courseId, module } = findModule('public-wifi');

for (const [name, source] of Object.entries(SOURCES)) {
  test(`installed from ${name}, the product serves a lesson to its end`, async ({ page }) => {
    const folder = scratchFolder();
    let stop: (() => Promise<void>) | undefined;
    try {
      writeFileSync(join(folder.path, 'package.json'), '{}');
      run(`npm install --no-audit --no-fund "${source(folder.path)}"`, folder.path);
      expect(run('npm exec --offline -- cybershield --help', folder.path)).toContain('start');
      stop = await startProgram(['node_modules/.bin/cybershield', 'start'], {
        cwd: folder.path,
        env: { PORT: String(await freePort()) },
        ready: 'sample.json',
      });
      const sample = readFileSync(join(folder.path, 'data/sample.json'), 'utf8');
      const { baseUrl, intranetUrl, apiKey } = JSON.parse(sample);

      await test.step('the front end runs', async () => {
        await page.goto(baseUrl);
        await page.getByRole('link', { name: 'Log In' }).first().click();
        await expect(page.getByLabel('Password', { exact: true })).toBeVisible();
      });

      await test.step('a video loads', async () => {
        await page.goto(intranetUrl);
        const video = page.locator('cyber-course video');
        await expect
          .poll(() => video.evaluate((it: HTMLVideoElement) => it.duration))
          .toBeGreaterThan(0);
      });

      await test.step('a lesson is finished', async () => {
        await page
          .locator('cyber-course')
          .evaluate((element, place) => void Object.assign(element, place), {
            course: courseId,
            module: module.id,
          });
        await new Driver(page, () => undefined).passModule(module);
        await expect(page.getByText('1 of 7 completed')).toBeVisible();
      });

      await test.step('a certificate is drawn with its fonts', async () => {
        const { certificates } = createHostClient({ server: baseUrl, apiKey });
        const pdf = await certificates.download((await certificates.list()).rows[0]!);
        expect(await pdf.text()).toMatch(/^%PDF-[^]*\/FontFile2/);
      });
      await page.goto('about:blank');
    } finally {
      await stop?.();
      folder.remove();
    }
  });
}
