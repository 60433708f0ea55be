import { eventsFrom } from './events';

export const camelCase = (name: string): string =>
  name.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase());

/** The attributes, of any name, that hold an API key. */
export const exposedKeys = ({ attributes }: HTMLElement): Record<string, string> =>
  Object.fromEntries(
    [...attributes].flatMap(({ name, value }) =>
      value.includes('cs_key_') ? [[name, value]] : [],
    ),
  );

/** Looks meant for us. A framework's or the page's own attributes are ignored. */
const NEAR_MISS = /^(course|module|token|get-?token|api-?key|org|server|theme|strings)/;

/** Without this, `tokenurl` would quietly give free access. */
export function reportMisspelt(element: HTMLElement, valid: string[]): void {
  for (const name of element.getAttributeNames()) {
    if (valid.includes(name) || !NEAR_MISS.test(name) || name in exposedKeys(element)) continue;
    const message = `<${element.localName}> has no attribute "${name}".`;
    const fix = `Use one of: ${valid.join(', ')}. getToken and strings are properties.`;
    console.warn(`INVALID_ATTRIBUTE: ${message} ${fix}`);
    eventsFrom(element).onError?.({ code: 'INVALID_ATTRIBUTE', message, fix });
  }
}
