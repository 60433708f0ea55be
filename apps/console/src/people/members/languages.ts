const names = new Intl.DisplayNames('en-GB', { type: 'language' });

export const languageName = (tag: string): string => names.of(tag) ?? tag;

const OTHERS =
  'ar bg bn de es fa fr ga gd gu hi hu it lt lv ne pa pl pt ro ru sk so ta tr uk ur zh';

/** Those that a form offers. The API and imports take any. */
export const LANGUAGES = [
  'en',
  'cy',
  ...OTHERS.split(' ').sort((a, b) => languageName(a).localeCompare(languageName(b))),
];
