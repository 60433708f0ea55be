import { unescape } from 'node:querystring';
import { unzipSync } from 'fflate';

/** In every name, address and title of the organisation that no caller belongs to. */
export const CANARY = 'Zqcanary';

/** A zip is searched unpacked. */
export function textOf(bytes: Buffer): string {
  if (bytes.toString('hex', 0, 4) !== '504b0304') return bytes.toString();
  return Object.entries(unzipSync(bytes))
    .map(([name, file]) => `${name} ${Buffer.from(file).toString()}`)
    .join(' ');
}

/** Finds the other organisation's data in what a caller is shown. */
export function leakDetector(ids: string[], words: string[]) {
  const secret = new RegExp([CANARY, ...ids].join('|'), 'i');
  // Longest first, since one may hold another.
  const sayable = [...ids, ...words].sort((a, b) => b.length - a.length);
  const said = new Set<string>();
  return {
    /** A reply may repeat what the caller has sent. */
    noteSent(sent: string) {
      let rest = unescape(sent);
      for (const word of sayable.filter((each) => rest.includes(each))) {
        if (rest.includes(word)) said.add(word);
        rest = rest.replaceAll(word, '');
      }
    },
    forget: () => said.clear(),
    leakIn(shown: string): string | undefined {
      const repeats = sayable.filter((word) => said.has(word));
      const rest = repeats.reduce((text, word) => text.replaceAll(word, ''), shown);
      const at = rest.search(secret);
      return at < 0 ? undefined : rest.slice(Math.max(0, at - 40), at + 60);
    },
  };
}
