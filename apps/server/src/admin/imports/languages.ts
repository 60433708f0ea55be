import { foldText } from '../../platform/db/search';
import { jobFields } from '../../people/members/fields';

const LETTERS = [...'abcdefghijklmnopqrstuvwxyz'];
const inEnglish = () => new Intl.DisplayNames('en', { type: 'language', fallback: 'none' });

/** Each language's tag, by its name in English and in itself. */
function nameLanguages(): Map<string, string> {
  const english = inEnglish();
  const tags = LETTERS.flatMap((first) => LETTERS.map((second) => first + second)).filter(
    (tag) => english.of(tag) && Intl.getCanonicalLocales(tag)[0] === tag,
  );
  const names = tags.flatMap((tag) =>
    [english.of(tag), new Intl.DisplayNames([tag, 'en'], { type: 'language' }).of(tag)].map(
      (name = tag) => [foldText(name), tag] as const,
    ),
  );
  return new Map([...names, ['saesneg', 'en']]);
}
let byName: Map<string, string> | undefined;

/** The tag for "Welsh", "Cymraeg", "cy", "English (UK)" or "en_GB". Undefined for anything else. */
export function languageIn(cell: string): string | undefined {
  const { data: tag } = jobFields.language.safeParse(cell.replace('_', '-'));
  if (tag) return inEnglish().of(tag) && tag;
  byName ??= nameLanguages();
  return byName.get(foldText(cell.replace(/ ?\(.*\)$/, '')));
}
