/** Apart from the decoder, so that only the thread that reads files loads the detector's models. */
export const ENCODINGS = [
  'utf-8',
  'utf-16',
  'utf-16le',
  'utf-16be',
  'windows-1252',
  'windows-1250',
  'macintosh',
  'cp850',
] as const;
export type Encoding = (typeof ENCODINGS)[number];
