// What `tsc` and `eslint .` do, in one process. Each would work out every type in the project,
// which is most of its time, so here they share one program. The docs' samples join it too.
import { ESLint } from 'eslint';
import ts from 'typescript';
import { asFiles, SAMPLE_ADVICE, typeScriptSamples } from './docs/compile';

function report(diagnostics: readonly ts.Diagnostic[]): void {
  if (diagnostics.length === 0) return;
  process.exitCode = 1;
  console.log(
    ts.formatDiagnostics(diagnostics, {
      getCanonicalFileName: (name) => name,
      getCurrentDirectory: () => process.cwd(),
      getNewLine: () => '\n',
    }),
  );
}

function checkTypes(): ts.Program {
  const config = ts.getParsedCommandLineOfConfigFile('tsconfig.json', undefined, {
    ...ts.sys,
    onUnRecoverableConfigFileDiagnostic: (diagnostic) => report([diagnostic]),
  });
  if (!config) process.exit(1);
  // Only samples import the embed, whose build may still be under way.
  const embed = { '@cybershield/embed': ['./packages/embed/src/index.ts'] };
  const options = { ...config.options, paths: { ...config.options.paths, ...embed } };
  const samples = asFiles(typeScriptSamples(), options);
  const program = ts.createProgram({
    rootNames: [...config.fileNames, ...samples.rootNames],
    options,
    host: samples.host,
    configFileParsingDiagnostics: ts.getConfigFileParsingDiagnostics(config),
  });

  const faults = ts.getPreEmitDiagnostics(program);
  report(faults.filter((fault) => !samples.describe(fault)));
  const inSamples = faults.flatMap((fault) => samples.describe(fault) ?? []);
  if (inSamples.length > 0) {
    process.exitCode = 1;
    console.log([...inSamples, SAMPLE_ADVICE].join('\n'));
  }
  return program;
}

const program = checkTypes();

const isInProgram = (path: string) => /\.tsx?$/.test(path) && !!program.getSourceFile(path);
const eslint = new ESLint({
  warnIgnored: false,
  overrideConfig: {
    // ESLint takes a function here, though its types know only of patterns.
    files: [isInProgram as unknown as string],
    languageOptions: { parserOptions: { programs: [program] } },
  },
});
// After `--only` come the files to lint. Types are always checked throughout.
const [flag, ...only] = process.argv.slice(2);
const files = flag === '--only' ? only : ['.'];
const results = files.length > 0 ? await eslint.lintFiles(files) : [];
const problems = await (await eslint.loadFormatter()).format(results);
if (problems) console.log(problems);
if (results.some(({ errorCount }) => errorCount > 0)) process.exitCode = 1;
