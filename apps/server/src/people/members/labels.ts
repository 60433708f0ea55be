import type { Member } from './tables';

/**
 * What a department, location or job title is compared by, whatever its case and spacing. It is stored,
 * because SQLite knows the case of ASCII letters only. Lower then upper case also joins ß, ẞ and SS.
 */
export const labelKey = (label: string): string =>
  label.normalize('NFC').replace(/\s/g, '').toLowerCase().toUpperCase();

const LABELS = ['department', 'location', 'jobTitle'] as const;
type Label = (typeof LABELS)[number];

/** A member's values to insert or update, with the key of each label among them. */
export function withLabelKeys<Values extends object>(
  values: Values & Partial<Pick<Member, Label>>,
): Values & Partial<Pick<Member, `${Label}Key`>> {
  const keys = LABELS.flatMap((field) => {
    const label = values[field];
    return label === undefined ? [] : [[`${field}Key`, label && labelKey(label)] as const];
  });
  return { ...values, ...Object.fromEntries(keys) };
}
