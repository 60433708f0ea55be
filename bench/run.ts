// Runs every measurement, or those named as arguments, one at a time so that none slows another.
import { answers } from './answers';
import { describe, isMet, type Measurement } from './figure';
import { firstScreen } from './first-screen';
import { homePage } from './home-page';
import { staffImport } from './import';
import { lists, tree } from './lists';
import { progressCsv } from './progress-csv';

const MEASUREMENTS: Record<string, Measurement> = {
  'first-screen': firstScreen,
  'home-page': homePage,
  import: staffImport,
  lists,
  tree,
  'progress-csv': progressCsv,
  // Last, since it changes the organisation that those three read.
  answers,
};

const names = Object.keys(MEASUREMENTS);
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !names.includes(name));
if (unknown) {
  console.error(`There is no measurement "${unknown}". Choose from: ${names.join(', ')}.`);
  process.exit(1);
}

const verdicts: boolean[] = [];
for (const [name, measure] of Object.entries(MEASUREMENTS)) {
  if (asked.length > 0 && !asked.includes(name)) continue;
  try {
    for (const figure of await measure()) {
      console.log(describe(figure));
      verdicts.push(isMet(figure));
    }
  } catch (error) {
    console.log(`MISS  ${name} could not be measured:`, error);
    verdicts.push(false);
  }
}

const misses = verdicts.filter((met) => !met).length;
console.log(`\n${misses} of ${verdicts.length} targets missed`);
process.exitCode = misses > 0 ? 1 : 0;
