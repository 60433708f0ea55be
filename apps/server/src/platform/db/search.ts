import { or, sql, type SQL, type SQLWrapper } from 'drizzle-orm';

/** Letters whose mark is part of the character, and the apostrophe that word processors curl. */
const PLAIN: Record<string, string> = { ł: 'l', ø: 'o', đ: 'd', ħ: 'h', ı: 'i', ς: 'σ', '’': "'" };

function fold(character: string): string {
  const bare = character.toLowerCase().normalize('NFD').replace(/\p{M}/gu, '').normalize();
  return PLAIN[bare] ?? bare;
}

/** For a search that is not made in SQL: text without its case and accents. */
export const foldText = (text: string): string => text.replace(/[^ -~]/gu, fold).toLowerCase();

/** Every form of each letter in the scripts that have case or accents: "s" gives "SsŚśŠš...". */
const FORMS = new Map<string, string>();
for (const [first, last] of [
  [0x27, 0x27],
  [0x41, 0x58f],
  [0x1e00, 0x1fff],
  [0x2019, 0x2019],
] as const) {
  for (let code = first; code <= last; code += 1) {
    const character = String.fromCodePoint(code);
    if (!/[\p{L}'’]/u.test(character)) continue;
    FORMS.set(fold(character), (FORMS.get(fold(character)) ?? '') + character);
  }
}

export const wordsIn = (search = ''): string[] =>
  search.normalize().match(/[^\s\p{Cc}\p{Cs}]+/gu) ?? [];

/** Inside brackets, GLOB's own `*`, `?` and `[` are plain text. */
const classOf = (character: string) =>
  FORMS.has(fold(character)) || '*?['.includes(character)
    ? `[${FORMS.get(fold(character)) ?? character}]`
    : character;

/**
 * Whether each word is found in one of the columns, whatever its case and accents. SQLite's LIKE
 * folds only ASCII, so other text meets GLOB, which is far slower, with every form of each letter.
 */
export function matches(search: string | undefined, ...columns: SQLWrapper[]): SQL | undefined {
  const words = wordsIn(search);
  if (words.length === 0) return undefined;
  const conditions = words.map((word) => {
    const pattern = `*${[...word].map(classOf).join('')}*`;
    const plain = `%${foldText(word).replace(/[%_\\]/g, '\\$&')}%`;
    return or(
      ...columns.map(
        (column) => sql`${column} like ${plain} escape '\\'
          or (octet_length(${column}) > length(${column}) and ${column} glob ${pattern})`,
      ),
    );
  });
  return sql`(${sql.join(conditions, sql` and `)})`;
}
