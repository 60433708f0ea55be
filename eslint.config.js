import js from '@eslint/js';
import jsxA11y from 'eslint-plugin-jsx-a11y';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** Which of our packages each one may import. Imports point one way. */
const MAY_IMPORT = {
  'packages/core': [],
  'packages/content': ['core'],
  'packages/sdk': ['core'],
  'packages/player': ['core', 'sdk'],
  'packages/embed': ['core', 'sdk', 'player'],
  'packages/ui': [],
  'apps/site': ['core', 'sdk', 'player', 'ui'],
  'apps/console': ['core', 'sdk', 'player', 'ui', 'site'],
  'apps/server': ['core'],
};
const TESTS = ['**/*.test.{ts,tsx}', '**/testing/**', 'apps/server/test/**', 'e2e/**'];

function importRule(folder, allowed) {
  const patterns = [
    {
      group: ['@cybershield/*', ...allowed.map((name) => `!@cybershield/${name}`)],
      message: `${folder} may import only: ${allowed.join(', ') || 'itself'}.`,
    },
    { regex: '^(\\.\\./)+(.+/)?src/', message: 'Import another package by its name.' },
  ];
  if (!['packages/content', 'apps/server'].includes(folder)) {
    patterns.push({ group: ['node:*'], message: `${folder} must run in a browser.` });
  }
  return { 'no-restricted-imports': ['error', { patterns }] };
}

export default defineConfig(
  { ignores: ['**/dist', '**/.cache', 'data', 'test-results', '**/*.generated.ts'] },
  js.configs.recommended,
  typescript.configs.strict,
  {
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: { eqeqeq: 'error' },
  },
  {
    files: [
      '{packages,apps}/*/src/**/*.{ts,tsx}',
      'apps/server/sandbox/**/*.ts',
      '{scripts,bench,stories}/**/*.{ts,tsx}',
    ],
    ignores: TESTS,
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: {
      parserOptions: { project: './tsconfig.json', tsconfigRootDir: import.meta.dirname },
    },
  },
  { files: TESTS, rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  {
    files: ['{packages,apps/site,apps/console,stories}/**/*.{ts,tsx}'],
    extends: [reactHooks.configs.flat.recommended, jsxA11y.flatConfigs.recommended],
  },
  Object.entries(MAY_IMPORT).map(([folder, allowed]) => ({
    files: [`${folder}/src/**`],
    ignores: TESTS,
    rules: importRule(folder, allowed),
  })),
  {
    // Local mode's sample intranet plays a customer's backend, so it uses the SDK as one would.
    files: ['apps/server/sandbox/**'],
    ignores: TESTS,
    rules: importRule('apps/server', [...MAY_IMPORT['apps/server'], 'sdk']),
  },
  {
    files: ['packages/core/src/**'],
    ignores: TESTS,
    rules: {
      'no-restricted-properties': [
        'error',
        { object: 'Date', property: 'now', message: 'Take the time from the context.' },
        { object: 'Math', property: 'random', message: 'Take randomness from the context.' },
      ],
    },
  },
);
