import { mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createHostClient } from '@cybershield/sdk';
import { revokeApiKey } from '../../apps/server/src/people/api-keys/operations';
import { OPERATOR } from '../../apps/server/src/platform/audit/record';
import { BASICS, COURSES } from '../../apps/server/test/support/api';
import { samplesIn } from '../../scripts/docs/samples';
import { packLibraries } from '../../scripts/packaging/packed';
import { expect } from '../support/fixtures';
import { startProgram } from '../support/program';
import { test } from '../support/project';
import { run } from './terminal';

const PACKAGES = 'next@16.5.3 react@19 react-dom@19 typescript@6 @types/react@19 @types/node@20';
const NO_TELEMETRY = { NEXT_TELEMETRY_DISABLED: '1' };

/** The one file that the recipe expects a project to have already. */
const LAYOUT = `export default function Layout({ children }: { children: React.ReactNode }) {
  return <html lang="en"><body style={{ fontFamily: 'system-ui' }}>{children}</body></html>;
}`;

test('the Next.js recipe builds with no API key, and finishes a module', async ({
  page,
  project,
  driver,
  server,
  org,
}) => {
  for (const { path, code } of samplesIn('docs/embedding/nextjs.md')) {
    if (!path) continue;
    const name = path.replace('.cache/nextjs/', '');
    mkdirSync(join(project.path, dirname(name)), { recursive: true });
    project.write(name, code);
  }
  project.write('app/layout.tsx', LAYOUT);
  project.write('package.json', '{}');

  run('npm run --silent build -- libraries');
  const tarballs = await packLibraries(project.path);
  const ours = ['sdk', 'player'].map((name) => `./${tarballs[`@cybershield/${name}`]!.filename}`);
  run(
    `npm install --no-audit --no-fund --prefer-offline ${PACKAGES} ${ours.join(' ')}`,
    project.path,
  );
  run('npm exec --offline -- next build', project.path, NO_TELEMETRY);

  const { hostname, port } = new URL(project.url);
  const next = ['node_modules/.bin/next', 'start', '--hostname', hostname, '--port', port];
  const stop = await startProgram(next, {
    cwd: project.path,
    env: { ...NO_TELEMETRY, CYBERSHIELD_API_KEY: org.key.secret },
    ready: 'Ready',
  });
  try {
    await page.goto(`${project.url}/training`);
    driver.player = page.getByRole('main');
    await driver.passModule(COURSES[0]!.modules[0]!);
    await expect(page.getByText('Module passed with 100%.')).toBeVisible();
    const records = createHostClient({ server: server.url, apiKey: org.key.secret });
    expect((await records.progress.list({ courseId: BASICS })).rows).toMatchObject([
      { externalId: '42', completedModules: 1 },
    ]);

    await revokeApiKey(server.deps, OPERATOR, org.id, org.key.id);
    const reply = await fetch(`${project.url}/training-token`, { method: 'POST' });
    expect([reply.status, (await reply.json()).error.code]).toEqual([401, 'KEY_REVOKED']);
    await page.goto('about:blank');
  } finally {
    await stop();
  }
});
