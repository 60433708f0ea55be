export interface Field {
  parent: Record<string, unknown>;
  key: string;
  value: unknown;
  path: PropertyKey[];
}

/** Every field and list entry at any depth of some parsed data. */
export function fieldsOf(data: unknown, base: PropertyKey[] = []): Field[] {
  if (typeof data !== 'object' || data === null) return [];
  const parent = data as Record<string, unknown>;
  return Object.entries(parent).flatMap(([key, value]) => {
    const path = [...base, Array.isArray(data) ? Number(key) : key];
    return [{ parent, key, value, path }, ...fieldsOf(value, path)];
  });
}
