import { foldText } from '../../platform/db/search';

/** A cell may be far longer than a name, and folding it is slow. */
const MOST_COMPARED = 100;
const TITLES = new Set(['mr', 'mrs', 'ms', 'miss', 'mx', 'dr', 'prof', 'rev', 'sir']);

const wordsOf = (name: string): string[] =>
  foldText(name.slice(0, MOST_COMPARED))
    .replaceAll("'", '')
    .split(/[^\p{L}\p{N}]+/u)
    .filter((word, index) => word && !(index === 0 && TITLES.has(word)));

/** Equal for two spellings of a name, whatever their case, accents, punctuation and title. */
export const nameKey = (name: string): string => wordsOf(name).join('');

/** The `nameKey` of a name without its middle names, or empty if it has none. */
export function shortNameKey(name: string): string {
  const words = name.indexOf(' ') === name.lastIndexOf(' ') ? [] : wordsOf(name);
  return words.length > 2 ? `${words[0]}${words.at(-1)}` : '';
}

/** How much two names share. Case, accents, titles, word order and added names make no difference. */
export function compareNames(one: string, other: string) {
  if (one === other) return 'same';
  const [ones, others] = [wordsOf(one), wordsOf(other)];
  const isWithin = (few: string[], many: string[]) =>
    few.length > 1 && few.every((word) => many.includes(word));
  if (ones.length === 0 || others.length === 0) return 'different';
  if (ones.join('') === others.join('') || isWithin(ones, others) || isWithin(others, ones))
    return 'same';
  if (ones[0] === others[0]) return 'same-first-name';
  return ones.at(-1) === others.at(-1) ? 'same-surname' : 'different';
}
