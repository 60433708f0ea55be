import { forEachYielding } from '../../platform/threads/yielding';

/** These people and everyone above them, each with their manager, and managers before their people. */
export async function topDown(ids: Iterable<string>, managerOf: (id: string) => string | null) {
  const ordered = new Map<string, string | null>();
  await forEachYielding(ids, (start) => {
    // Nothing recurses, since a chain may be as long as the file.
    const path = new Set<string>();
    for (let id: string | null = start; id && !ordered.has(id) && !path.has(id); id = managerOf(id))
      path.add(id);
    for (const id of [...path].reverse()) ordered.set(id, managerOf(id));
  });
  return ordered;
}
