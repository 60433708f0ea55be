import { nameSchema } from '../../people/members/fields';

/** SCORM 2004 may put a language before any text. */
const LANGUAGE = /^\s*\{lang=[^}]*\}/;
const SUFFIX = /^(?:[JS]n?r\.?|I{2,3}|IV|Ph\.?D\.?|[CMO]BE)$/;

/** A name as it goes on a certificate, from SCORM's "Last, First". Null where there is none to use. */
export function learnerName(given: string | null | undefined): string | null {
  const parts = (given ?? '')
    .replace(LANGUAGE, '')
    .split(',')
    .map((part) => part.trim())
    .filter(Boolean);
  const suffixes = parts.filter((part) => SUFFIX.test(part));
  const [family = '', ...others] = parts.filter((part) => !SUFFIX.test(part));
  return nameSchema.safeParse([...others, family, ...suffixes].join(' ')).data ?? null;
}
