import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { createHostClient } from '@cybershield/sdk';
import { OPERATOR } from '../apps/server/src/platform/audit/record';
import { revokeApiKey } from '../apps/server/src/people/api-keys/operations';
import { BASICS, COURSES } from '../apps/server/test/support/api';
import type { TestOrganisation, TestServer } from '../apps/server/test/support/server';
import { samplesIn } from '../scripts/docs/samples';
import { dependenciesOf, installOffline } from '../scripts/packaging/packed';
import { expect } from './support/fixtures';
import { tarballs, test } from './support/project';

const module = COURSES[0]!.modules[0]!;
const VITE = 'node_modules/vite/bin/vite.js';

async function expectRefusalPassedOn(url: string, server: TestServer, org: TestOrganisation) {
  await revokeApiKey(server.deps, OPERATOR, org.id, org.key.id);
  const reply = await fetch(`${url}/training-token`, { method: 'POST' });
  expect([reply.status, (await reply.json()).error.code]).toEqual([401, 'KEY_REVOKED']);
}

// In one worker, the libraries are packed once.
test.describe.configure({ mode: 'default' });

for (const name of ['html', 'react', 'vue']) {
  test(`the ${name} example, built from the packed libraries, finishes a module`, async ({
    page,
    project,
    driver,
    server,
    org,
  }) => {
    project.copy(`examples/${name}`);
    await installOffline(project.path, dependenciesOf(project.path), await tarballs());
    if (name === 'html') await project.start('server.js');
    else {
      await promisify(execFile)(process.execPath, [VITE, 'build'], { cwd: project.path });
      await project.start(VITE, 'preview');
    }

    await page.goto(project.url);
    driver.player = page.getByRole('main');
    await driver.passModule(module);
    const records = createHostClient({ server: server.url, apiKey: org.key.secret });
    expect((await records.progress.list({ courseId: BASICS })).rows).toMatchObject([
      { externalId: 'example-42', completedModules: 1 },
    ]);

    if (name === 'html')
      await expect(page.locator('cyber-certificate')).toContainText('to earn your');
    else await expect(page.getByText('Module passed with 100%.')).toBeVisible();
    if (name === 'react') await expect(page.getByRole('banner').first()).toContainText('17% done');
    if (name === 'vue') {
      await page.getByRole('button', { name: 'Revise' }).click();
      await expect(page.locator('[part=deck]')).toBeVisible();
      await expect(page.locator('cyber-course')).toBeHidden();
    }
    await expectRefusalPassedOn(project.url, server, org);
  });
}

test("the README's server signs a learner in", async ({ page, project, driver, server, org }) => {
  const { code } = samplesIn('README.md').find(({ language }) => language === 'js')!;
  project.write('intranet.mjs', code);
  await project.start('intranet.mjs');
  await page.goto(project.url);
  await driver.expectStep(module.steps[0]!.id);
  await expectRefusalPassedOn(project.url, server, org);
});
