import { readFileSync, writeFileSync } from 'node:fs';
import { productRoutes } from '../../apps/server/src/app/routes';
import { apiTerms, type ApiDocument } from './api-terms';
import { libraryTerms } from './library-terms';
import { breaches, type Term, type Terms } from './terms';

/** One sorted line for each term, so that two branches' additions merge. */
const FILE = 'scripts/contract/recorded.tsv';

export const ADVICE = `Other people's code may depend on these. Keep them, or if a break is meant, delete their lines from ${FILE}.`;

export const currentTerms = (): Terms =>
  new Map([...apiTerms(productRoutes().document as ApiDocument), ...libraryTerms()]);

export function recordedTerms(): Terms {
  const lines = readFileSync(FILE, 'utf8').split('\n').filter(Boolean);
  return new Map(
    lines.map((line) => {
      const [key = '', term = '{}'] = line.split('\t');
      return [key, JSON.parse(term) as Term];
    }),
  );
}

/** Records what has been added. It records nothing over a breach, which it returns. */
export function recordContract(): string[] {
  const terms = currentTerms();
  const found = breaches(recordedTerms(), terms);
  const lines = [...terms].map(([key, term]) => `${key}\t${JSON.stringify(term)}\n`);
  if (found.length === 0) writeFileSync(FILE, lines.sort().join(''));
  return found;
}
