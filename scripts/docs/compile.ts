import { readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import ts from 'typescript';
import { docsPages, filesIn } from './pages';
import { samplesIn, type Sample } from './samples';

export const SAMPLE_ADVICE = `
Each ts or tsx block in the docs is compiled as a module of its own, so give it its imports. Declare
whatever else it assumes in a comment above it, which readers never see:

<!-- sample:
declare const cybershield: import('@cybershield/sdk').HostClient;
-->

For code that belongs inside this repository, put its path after "sample:".
`;

const EXTENSIONS: Record<string, string> = { ts: 'ts', typescript: 'ts', tsx: 'tsx' };

/** The docs' TypeScript, and the React example's, moved away from any packages installed beside it. */
export const typeScriptSamples = (): Sample[] => [
  ...docsPages()
    .flatMap((page) => samplesIn(page))
    .filter(({ language }) => language in EXTENSIONS),
  ...filesIn('examples/react/src', /\.tsx?$/).map((page) => ({
    ...{ page, line: 1, language: 'tsx', code: readFileSync(page, 'utf8') },
    ...{ path: `.cache/${page}`, given: '' },
  })),
];

const fileOf = ({ path, page, line, language }: Sample) =>
  resolve(path ?? `${page}.${line}.${EXTENSIONS[language]}`);

/** What it assumes goes on its first line, so that the others keep their numbers. */
const textOf = ({ given, code }: Sample) => `${given.replaceAll('\n', ' ')};${code}\nexport {};`;

/** What a TypeScript program needs in order to hold samples as if they were files. */
export function asFiles(samples: Sample[], options: ts.CompilerOptions) {
  const byFile = new Map(samples.map((sample) => [fileOf(sample), sample]));
  const folders = new Set([...byFile.keys()].map((file) => dirname(file)));
  const host = ts.createCompilerHost(options);
  host.directoryExists = (folder) => folders.has(resolve(folder)) || ts.sys.directoryExists(folder);
  host.fileExists = (file) => byFile.has(resolve(file)) || ts.sys.fileExists(file);
  host.readFile = (file) => {
    const sample = byFile.get(resolve(file));
    return sample ? textOf(sample) : ts.sys.readFile(file);
  };

  /** A fault, by its page and line. It is undefined for a fault that is in no sample. */
  function describe({ file, start = 0, messageText }: ts.Diagnostic): string | undefined {
    const sample = file && byFile.get(resolve(file.fileName));
    if (!sample) return undefined;
    const line = sample.line + file.getLineAndCharacterOfPosition(start).line;
    return `${sample.page}:${line}: ${ts.flattenDiagnosticMessageText(messageText, ' ')}`;
  }
  return { host, rootNames: [...byFile.keys()], describe };
}
