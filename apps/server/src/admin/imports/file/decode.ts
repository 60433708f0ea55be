import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import type { Encoding } from './encodings';
import { unreadable } from './grid';

export const NOT_TEXT =
  'This is not a spreadsheet or a text file, or it is full of hidden control characters. Save the list as CSV or XLSX.';

/** By the detector's names. Given more, even Mac Roman alone, it misreads short lists in Windows-1252. */
const CANDIDATES: Record<string, Encoding> = {
  ascii: 'utf-8',
  'utf-8': 'utf-8',
  'utf-8-sig': 'utf-8',
  'utf-16': 'utf-16',
  'utf-16-le': 'utf-16le',
  'utf-16-be': 'utf-16be',
  cp1252: 'windows-1252',
};

function detect(bytes: Buffer) {
  const { encoding } = chardet.detect(bytes, {
    // Left to itself it reads only the start, and a long list's first accent may come later.
    maxBytes: Math.max(bytes.length, 1),
    includeEncodings: Object.keys(CANDIDATES),
    compatNames: false,
  });
  return CANDIDATES[encoding ?? ''];
}

/** Node's own decoder reads Windows-1252's curly apostrophe as a control character in some versions. */
export function decode(bytes: Buffer, encoding = detect(bytes)) {
  if (!encoding) throw unreadable(NOT_TEXT);
  return { encoding, text: iconv.decode(bytes, encoding) };
}
