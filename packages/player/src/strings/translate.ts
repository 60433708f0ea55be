import { STRINGS, type StringKey } from './strings';

export type Translate<Key extends string = StringKey> = (
  key: Key,
  values?: Record<string, string | number>,
) => string;

/** Overrides often come from JSON, so one that is not a string falls back to our own wording. */
export function createTranslate<Key extends string = never>(
  overrides?: Partial<Record<StringKey | NoInfer<Key>, string>>,
  more?: Record<Key, string>,
): Translate<StringKey | Key> {
  const table = { ...STRINGS, ...more } as Record<StringKey | Key, string>;
  return (key, values = {}) => {
    const override = overrides?.[key];
    const template = typeof override === 'string' ? override : table[key];
    return template.replace(/\{(\w+)\}/g, (whole, name: string) =>
      Object.hasOwn(values, name) ? String(values[name]) : whole,
    );
  };
}
