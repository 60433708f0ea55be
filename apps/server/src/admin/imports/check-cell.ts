import { plainNumber, withoutTextGuard } from './cells';
import { hasSymbolForLetter, isDoubled, SAVE_AS_UTF8 } from './garbled';
import type { CheckedCell } from './remarks';

/** Excel's, in any of its languages, then Access's and LibreOffice's, and a column too narrow to show. */
const ERROR = String.raw`#[¡¿]?[\p{L}/0_]{3,}[!?]|#(N/[ADB]|NV|GETTING_DATA|Error|Deleted)|Err:\d{3}|#{3,}`;
const IS_ERROR = new RegExp(`^(${ERROR})$`, 'iu');
const HOLDS_ERROR = new RegExp(`(^|[ ,])(${ERROR})($|[ ,])`, 'iu');

export const isError = (cell: string): boolean => IS_ERROR.test(cell);

const LOST = `A letter was lost when the file was saved. ${SAVE_AS_UTF8}. In PowerShell, add -Encoding UTF8 to Export-Csv.`;
const GARBLED = `Its letters are garbled by the wrong encoding. ${SAVE_AS_UTF8}, or choose the file's encoding.`;

const fault = (text: string, message: string): CheckedCell => ({
  text,
  remark: { level: 'fault', message },
});

function checkText(text: string): CheckedCell {
  if (isDoubled(text) || text.includes('\ufffd')) return fault(text, GARBLED);
  // A question mark after a word may be meant.
  return /\p{L}\?+\p{L}|(^| )\?+\p{L}|^\?{4}/u.test(text) ? fault(text, LOST) : { text };
}

function checkName(text: string): CheckedCell {
  // Leaving it out would rename "Ada Reid" as "Reid".
  if (HOLDS_ERROR.test(text))
    return fault(text, "This is a spreadsheet's error. Mend the formula, or type the name.");
  if (hasSymbolForLetter(text)) return fault(text, GARBLED);
  if (/&(#x?[\da-f]+|[a-z]+);/i.test(text))
    return fault(text, "It has a web page's code in place of a character. Type the name again.");
  return text.includes('?') ? fault(text, LOST) : checkText(text);
}

function checkStaffNumber(text: string): CheckedCell {
  const [, first, rest = '', power] = /^(\d)(?:[.,](\d+))?E\+(\d+)$/i.exec(text) ?? [];
  if (!first) return { text: plainNumber(text) };
  // 4.101E+03 still has every digit.
  if (rest.length === Number(power)) return { text: first + rest };
  return fault(
    text,
    'Excel shortened this number, and digits were lost. Export the list again, and import it without saving it in Excel.',
  );
}

const CHECKS = {
  name: checkName,
  text: checkText,
  staffNumber: checkStaffNumber,
  // Word and Outlook curl an apostrophe as it is typed, and no mailbox has a curly one.
  email: (text: string): CheckedCell => ({ text: text.replace(/[‘’ʼ´]/g, "'") }),
};

/** Undoes what a spreadsheet did to a cell where that is certain, and otherwise says what happened. */
export function checkCell(kind: keyof typeof CHECKS, cell: string): CheckedCell {
  const text = withoutTextGuard(cell);
  if (kind === 'name' || !isError(text)) return CHECKS[kind](text);
  const message = "This is a spreadsheet's error, so it is read as an empty cell.";
  return { text: '', remark: { level: 'doubt', message } };
}
