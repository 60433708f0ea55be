import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';

export const ENCODINGS = [
  'utf-8',
  'utf-16le',
  'utf-16be',
  'windows-1252',
  'windows-1250',
  'macintosh',
] as const;
export type Encoding = (typeof ENCODINGS)[number];

function encodingOf(bytes: Buffer): Encoding {
  const start = bytes.toString('hex', 0, 2);
  if (start === 'fffe') return 'utf-16le';
  if (start === 'feff') return 'utf-16be';
  // With no mark, UTF-16 shows in the zero that it pairs with each plain letter.
  const zero = bytes.subarray(0, 200).indexOf(0);
  if (zero >= 0 && bytes[zero + 2] === 0) return zero % 2 ? 'utf-16le' : 'utf-16be';
  if (isUtf8(bytes)) return 'utf-8';
  // Only Excel's "CSV (Macintosh)" ends its lines with a bare return.
  return bytes.includes('\r') && !bytes.includes('\n') ? 'macintosh' : 'windows-1252';
}

/** Node's own decoder reads Windows-1252's curly apostrophe as a control character in some versions. */
export function decode(bytes: Buffer, encoding = encodingOf(bytes)) {
  return { encoding, text: iconv.decode(bytes, encoding) };
}
