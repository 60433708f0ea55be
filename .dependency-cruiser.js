/** Which of our packages each one may import. */
const PACKAGES = {
  'packages/core': [],
  'packages/content': ['packages/core'],
  'packages/sdk': ['packages/core'],
  'packages/player': ['packages/core', 'packages/sdk'],
  'packages/embed': ['packages/core', 'packages/sdk', 'packages/player'],
  'packages/ui': [],
  'apps/site': ['packages/core', 'packages/sdk', 'packages/player', 'packages/ui'],
  'apps/console': ['packages/core', 'packages/sdk', 'packages/player', 'packages/ui', 'apps/site'],
  'apps/server': ['packages/core'],
};

/** A domain imports only itself and those before it. */
const DOMAINS = {
  'apps/server/src':
    'platform people learning programme billing web integrations reporting admin app'.split(' '),
  'apps/console/src':
    'kit session account learning people programme organisation integrations dashboards app'.split(
      ' ',
    ),
};

const TESTS = ['\\.test\\.tsx?$', '/testing/', '^apps/server/test/', '^e2e/'];
const oneOf = (folders) => `^(${folders.join('|')})/`;
const rule = (name, from, to) => ({
  name,
  severity: 'error',
  from: { pathNot: TESTS, ...from },
  to,
});

/** @type {import('dependency-cruiser').IConfiguration} */
export default {
  forbidden: [
    { name: 'no-circles', severity: 'error', from: {}, to: { circular: true } },
    // Tests are outside the type checker, so this is what notices an import that a move has broken.
    {
      name: 'no-missing-files',
      severity: 'error',
      from: {},
      to: { couldNotResolve: true, path: '^\\.' },
    },
    ...Object.entries(PACKAGES).map(([folder, allowed]) =>
      rule(
        'packages-import-one-way',
        { path: `^${folder}/src/` },
        { path: '^(apps|packages)/', pathNot: [oneOf([folder, ...allowed]), 'node_modules'] },
      ),
    ),
    rule(
      'import-a-package-by-its-name',
      { path: '^((?:apps|packages)/[^/]+)/(src|sandbox)/' },
      {
        path: '^(apps|packages)/',
        pathNot: '^$1/',
        dependencyTypes: ['local'],
        dependencyTypesNot: ['aliased'],
      },
    ),
    ...Object.entries(DOMAINS).flatMap(([root, order]) => [
      ...order.map((domain, index) =>
        rule(
          'domains-import-one-way',
          { path: `^${root}/${domain}/` },
          { path: `^${root}/`, pathNot: `^${root}/(${order.slice(0, index + 1).join('|')})/` },
        ),
      ),
      rule('every-file-is-in-a-domain', { path: `^${root}/(?!(${order.join('|')})/)` }, {}),
    ]),
    rule('product-imports-no-tests', { path: '^(apps|packages)/' }, { path: TESTS }),
    rule(
      'only-one-file-loads-the-sandbox',
      { path: '^apps/server/src/(?!app/load-sandbox\\.ts$)' },
      { path: '^apps/server/sandbox/' },
    ),
    rule(
      'the-sandbox-is-loaded-on-demand',
      { path: '^apps/server/src/' },
      {
        path: '^apps/server/sandbox/',
        dynamic: false,
        dependencyTypesNot: ['type-only', 'type-import'],
      },
    ),
    rule(
      'browser-code-imports-no-node',
      { path: '^(apps/(site|console)|packages/(?!content/)[^/]+)/src/' },
      { dependencyTypes: ['core'] },
    ),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '(^|/)(dist|node_modules)/' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'default'],
      extensions: ['.ts', '.tsx', '.js'],
    },
    skipAnalysisNotInRules: true,
  },
};
