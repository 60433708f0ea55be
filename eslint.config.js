import js from '@eslint/js';
import jsxA11y from 'eslint-plugin-jsx-a11y';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const TESTS = ['**/*.test.{ts,tsx}', '**/testing/**', 'apps/server/test/**', 'e2e/**'];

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
