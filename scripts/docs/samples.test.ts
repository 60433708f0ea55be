import ts from 'typescript';
import { expect, it } from 'vitest';
import { asFiles, typeScriptSamples } from './compile';
import { samplesIn } from './samples';

const PAGE = `# A page whose second sample is wrong

<!-- sample:
declare const seats: number;
-->

~~~ts
const free = seats - 1;
~~~

1. In a list:

   ~~~ts
   const free = 1;
   seats.toFixed();
   ~~~
`.replaceAll('~~~', '```');

it('compiles each sample alone, and names the page and line of a fault', () => {
  const options = { lib: ['lib.es5.d.ts'], types: [], skipLibCheck: true };
  const { describe, ...files } = asFiles(samplesIn('page.md', PAGE), options);
  const faults = ts.getPreEmitDiagnostics(ts.createProgram({ ...files, options }));
  expect(faults.map(describe)).toEqual(["page.md:15: Cannot find name 'seats'."]);
});

it('finds the samples in the docs and the React example', () => {
  expect(typeScriptSamples().map(({ page }) => page)).toEqual(
    expect.arrayContaining(['docs/embedding/embedding.md', 'examples/react/src/main.tsx']),
  );
});
