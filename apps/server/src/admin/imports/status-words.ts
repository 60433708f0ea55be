export const MEANINGS = ['at-work', 'away', 'left'] as const;
export type Meaning = (typeof MEANINGS)[number];

/** So that "Long-term sick" and "LONG TERM SICK" are one word. */
export const plainWord = (cell: string): string =>
  cell
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim() || cell;

export const isYes = (word: string): boolean => /^(true|yes|y|1)$/.test(word);
export const isNo = (word: string): boolean => /^(false|no|n|0)$/.test(word);

const LEFT =
  /^(leaver|left|terminated|resigned|retired|dismissed|redundant|redundancy|deceased|former|ex (employee|staff)|(contract )?ended|end of contract|no longer employed|deactivated|archived|deleted)\b/;

/** A closed account, which is also what many systems do with someone who is away. */
export const isClosed = (word: string): boolean =>
  isNo(word) || /^(inactive|(not|non) active|disabled|suspended|blocked|expired)$/.test(word);

const AWAY =
  /\b(maternity|paternity|parental|adoption|sick(ness)?|ill health|sabbatical|career break|leave|loa|furlough(ed)?|away|absent|absence)\b/;

/** These name a kind of leave, but their holder may well be at work. */
const NOT_AWAY = /\b(cover|return(ed|ing|er)?|back|not|no|due|pending|planned)\b/;

const AT_WORK = new Set(
  `active current employed employee staff enabled invited live working at work new starter probation
  probationary period on full part time fulltime parttime ft pt permanent perm regular temporary temp
  fixed term ftc contract contractor casual bank relief zero hours seasonal agency apprentice intern
  trainee volunteer consultant freelance secondment seconded notice serving`.split(/\s+/),
);

/** What a status usually means. It takes a `plainWord`, and is undefined for one that must be asked about. */
export function usualMeaning(word: string): Meaning | undefined {
  if (LEFT.test(word) || isClosed(word)) return 'left';
  if (/\b(annual leave|holiday|maternity cover)$/.test(word)) return 'at-work';
  if (AWAY.test(word)) return NOT_AWAY.test(word) ? undefined : 'away';
  return isYes(word) || word.split(' ').every((each) => AT_WORK.has(each)) ? 'at-work' : undefined;
}

/** Workday, and people by hand, mark a name as "Ada Reid (On Leave)". */
export function statusInName(cell: string): { name: string; meaning: Meaning } | undefined {
  const [, name, mark = ''] = (cell.endsWith(')') && /^(.+?) ?\(([^()]+)\)$/.exec(cell)) || [];
  const meaning = name && !isNo(plainWord(mark)) && usualMeaning(plainWord(mark));
  return name && (meaning === 'away' || meaning === 'left') ? { name, meaning } : undefined;
}
