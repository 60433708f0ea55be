import { checkCell } from '../check-cell';
import { hasSymbolForLetter, isDoubled, SAVE_AS_UTF8 } from '../garbled';
import { fieldFor } from '../headings';
import type { Remark } from '../remarks';

/**
 * Text that is not Unicode is read as Windows-1252, though it may be Mac Roman, MS-DOS or Central
 * European. Only the names can show that this was wrong.
 */

/** Letters where no name has them. The comments give a name as it was, and as it is read. */
const MISPLACED = [
  /\p{Ll}[ŽŠŸŒÕ]|\p{L}[ŽŠŸŒÕ]\p{Ll}|\b[OD]Õ/u, // José, JosŽ; O’Dea, OÕDea
  /[ƒ\ufffd]|\p{Ll}[–—]\p{Ll}|o‘(l|s|$| )/u, // Émile, ƒmile; Muñoz, Mu–oz; Zoë, Zo‘
  /(^| )([B-DF-HJ-NP-TV-Z]|Bj|Sj|Sch[lmnrw]?)š[b-df-hj-nprs]|stršm/u, // Jörg, Jšrg
  /(^| )(î \p{Lu}|ç(l|ng|ine))/u, // Ó Briain, î Briain; Áine, çine
  /ñ[cs][kz]|[cčkv]iæ($| )|œ(ci|l?ni)/u, // Kamiński, Kamiñski; Wiśniewski, Wiœniewski
  /(^| )[À-ÿ]{4,}($| )/u, // Иван, Èâàí
];

/** Real in some names, but more often another encoding's á, í, ö, ú, ë, ę, ř or ı. */
const UNLIKELY =
  /\p{L}’\p{Ll}|\p{L}[‘“”–—]\p{L}|\p{Ll}‘|\p{L}\u00a0(\p{Ll}|$)|[^aeiouyá]š|œ(?!u)|ž|(^| )[çêîòà]|ê[bdk]|ø[áí]|ì\p{L}|ý\p{L}|[aeiou]ð[aeiou]|[ŠŽŸ]\p{Lu}/u;

const CHOICES =
  'Mac Roman for a file from a Mac, MS-DOS, or Windows-1250 for Central European names';
const FIX = `${SAVE_AS_UTF8}, or choose its encoding: ${CHOICES}.`;
/** So that a small, very wide file cannot fill the memory with remarks. */
const MOST_CELLS_IN_ROW = 12;

interface Cell {
  line: number;
  column: number;
  text: string;
}

/** A row's cells that depend on the encoding, before they are tidied. */
export const cellsBeyondAscii = (line: number, cells: string[]): Cell[] =>
  cells
    .flatMap((text, column) =>
      /\P{ASCII}/u.test(text) ? { line, column, text: text.slice(0, 100) } : [],
    )
    .slice(0, MOST_CELLS_IN_ROW);

const isMisread = ({ text }: Cell) =>
  hasSymbolForLetter(text) || MISPLACED.some((pattern) => pattern.test(text));

const quote = ({ line, text }: Cell) => `Line ${line} has "${text.trim()}"`;

/** What to say of a file that was read as Windows-1252 for want of a choice. */
export function remarksOnEncoding(cells: Cell[], headings: string[]): Remark[] {
  const holdsNames = headings.map((heading) =>
    ['firstName', 'lastName', 'fullName'].includes(fieldFor(heading)?.field ?? ''),
  );
  const hasNameHeading = holdsNames.includes(true);
  const isName = ({ column }: Cell) => !hasNameHeading || holdsNames[column];
  const single = cells.filter(({ text }) => !isDoubled(text));
  const names = single.filter(isName);

  const [other] = single;
  const doubled = cells.find(({ text }) => isDoubled(text));
  const remarks: Remark[] = [];
  if (doubled && other) {
    const message = `The file mixes encodings: line ${doubled.line} is in UTF-8, but line ${other.line} is in another encoding. Save each list that it was made from as "CSV UTF-8", or import them apart.`;
    remarks.push({ level: 'doubt', message });
  }

  const misread = names.find(isMisread);
  if (misread) {
    // Once one name is wrong, those that look right cannot be trusted either.
    const faults = single
      .filter((cell) => !checkCell(isName(cell) ? 'name' : 'text', cell.text).remark)
      .map(({ line, column, text }): Remark => {
        const message = `"${text.trim()}" is held back, since the file's letters are garbled by the wrong encoding. ${SAVE_AS_UTF8}, or choose the file's encoding.`;
        return { level: 'fault', line, column, message };
      });
    const message = `${quote(misread)}, so the file was read in the wrong encoding, Windows-1252. ${FIX}`;
    return [...remarks, { level: 'doubt', message }, ...faults];
  }

  const unlikely = names.find(({ text }) => UNLIKELY.test(text));
  const example = unlikely ?? names[0];
  if (!example || remarks.length > 0) return remarks;
  const message = `${quote(example)}. If that is misspelt, the file's encoding is not Windows-1252. ${FIX}`;
  return [{ level: unlikely ? 'doubt' : 'note', message }];
}
