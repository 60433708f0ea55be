import { execFileSync } from 'node:child_process';
import { checkPackage, createPackageFromTarballData } from '@arethetypeswrong/core';
import { publint } from 'publint';
import { formatMessage } from 'publint/utils';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { MEMORY, scratchFolder } from '../../apps/server/test/support/scratch';
import { dependenciesOf, installOffline, LIBRARIES, packLibraries, type Tarballs } from './packed';

const folder = scratchFolder(MEMORY);
let tarballs: Tarballs;

beforeAll(async () => void (tarballs = await packLibraries(folder.path)));
afterAll(folder.remove);

it.each(LIBRARIES)('publint has nothing to say of the packed %s', async (name) => {
  const { messages, pkg } = await publint({ pack: { tarball: tarballs[name]!.bytes.buffer } });
  expect(messages.map((message) => formatMessage(message, pkg, { color: false }))).toEqual([]);
});

it.each(LIBRARIES)('arethetypeswrong finds the types of the packed %s', async (name) => {
  const result = await checkPackage(createPackageFromTarballData(tarballs[name]!.bytes));
  if (!result.types) throw new Error(`${name} was packed without types.`);
  // The libraries are ES modules only. Every Node that we support can require one, as below.
  expect(result.problems.filter(({ kind }) => kind !== 'CJSResolvesToESM')).toEqual([]);
});

it('a CommonJS server loads the packed libraries, and renders each React twin', async () => {
  const wanted = { ...dependenciesOf('examples/vue'), ...dependenciesOf('examples/react') };
  await installOffline(folder.path, wanted, tarballs);
  const server = `
    const { createElement } = require('react');
    const { renderToString } = require('react-dom/server');
    const player = require('@cybershield/player');
    require('@cybershield/sdk');
    require('@cybershield/embed');
    console.error = console.warn = (complaint) => { throw new Error(complaint); };

    const access = { server: 'https://training.example', tokenUrl: '/token' };
    const twins = ['Course', 'Quiz', 'Flashcards', 'Progress', 'Certificate'].map((name) =>
      createElement(player['Cyber' + name], { course: 'cybershield-basics', module: 'phishing' }));
    console.log(renderToString(createElement(player.CyberProvider, access, ...twins)));`;
  const html = execFileSync(process.execPath, ['--eval', server], { cwd: folder.path });
  expect(String(html).match(/<div class="cy-root"/g)).toHaveLength(5);
});
