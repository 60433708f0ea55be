import type { Column } from './columns';
import type { Field } from './headings';
import { isClosed, isNo, isYes, plainWord, usualMeaning, type Meaning } from './status-words';

export const STATUS_FIELDS: (Field | null)[] = ['status', 'blocked', 'away'];

/** One of the words in a file's status columns. */
export interface StatusWord {
  word: string;
  /** Its keyed hash, by which its meaning is chosen and remembered. */
  key: string;
  meaning: Meaning | null;
  /** Whether the organisation gave that meaning. */
  isChosen: boolean;
  rows: number;
}

/** What a row's status columns say between them. */
export interface Status {
  meaning?: Meaning;
  /** It rests on a closed account alone. */
  isClosed?: boolean;
  /** A cell whose meaning is not known. */
  unknown?: string;
}

/** Active Directory's userAccountControl has this bit set for a disabled account. */
const DISABLED_BIT = 2;
const CLOSED: Status = { meaning: 'left', isClosed: true };

/** A column that holds yes or no. Undefined for any other word. */
function readFlag(field: Field | null, word: string): Status | undefined {
  if (field === 'away' && (isYes(word) || isNo(word)))
    return { meaning: isYes(word) ? 'away' : 'at-work' };
  if (field !== 'blocked') return undefined;
  if (isNo(word)) return {};
  if (/^\d{3,}$/.test(word)) return Number(word) & DISABLED_BIT ? CLOSED : {};
  // A time is when the account was deleted.
  return isYes(word) || /\d{4}/.test(word) ? CLOSED : undefined;
}

/** Having left outweighs being away, which explains a closed account. */
const weightOf = ({ meaning, isClosed }: Status) =>
  isClosed ? 2 : meaning ? { 'at-work': 1, away: 3, left: 4 }[meaning] : 0;

export function combine(one: Status, other: Status): Status {
  const stronger = weightOf(other) > weightOf(one) ? other : one;
  return { ...stronger, unknown: one.unknown ?? other.unknown };
}

/** Reads status cells, and gathers their words. `chosen` has the organisation's meanings, by key. */
export function statusReader(keyOf: (word: string) => string, chosen: Map<string, Meaning>) {
  const words = new Map<string, StatusWord>();

  function find(word: string, cell: string): StatusWord {
    let found = words.get(word);
    if (!found) {
      const key = keyOf(word);
      const meaning = chosen.get(key) ?? usualMeaning(word) ?? null;
      found = { word: cell.slice(0, 100), key, meaning, isChosen: chosen.has(key), rows: 0 };
      words.set(word, found);
    }
    return found;
  }

  function read({ field, heading }: Column, cell: string): Status {
    const word = plainWord(cell);
    const flag = readFlag(field, word);
    if (flag) return flag;
    const found = find(word, cell);
    found.rows += 1;
    const { meaning, isChosen } = found;
    if (!meaning) return { unknown: found.word };
    // People on leave keep their accounts, so an open one does not show that they are back.
    if (meaning === 'at-work' && /account|enabled/i.test(heading)) return {};
    return !isChosen && isClosed(word) ? CLOSED : { meaning };
  }

  /** Whether a cell gives a reason for being away, which no reply repeats beside a person. */
  function isReason(cell: string): boolean {
    const word = plainWord(cell);
    return (chosen.get(keyOf(word)) ?? usualMeaning(word)) === 'away';
  }

  return { read, isReason, words };
}
export type StatusReader = ReturnType<typeof statusReader>;
