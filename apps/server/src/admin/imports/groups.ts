import type { Deps } from '../../platform/deps';
import { forEachYielding } from '../../platform/threads/yielding';
import { groupNamesIn, planLists } from '../../people/groups/named-lists';
import { groupNameSchema } from '../../people/groups/operations';
import { listOf } from './doubts';
import type { Remark } from './remarks';
import { isFaulty, remark, type Row } from './row-shape';

/** Gives each row the groups that it joins and leaves, and says what is new. */
export async function planGroups(
  deps: Deps,
  organisationId: string,
  all: Row[],
): Promise<Remark[]> {
  const rows = all.filter((row) => row.groupsCell && !row.isSkipped && !isFaulty(row));
  if (rows.length === 0) return [];
  const namesOf = new Map<Row, string[]>();
  const valid = new Set<string>();
  await forEachYielding(rows, (row) => {
    const names = groupNamesIn(row.groupsCell);
    for (const name of names.filter((each) => !valid.has(each))) {
      const why = groupNameSchema.safeParse(name).error?.issues[0]?.message;
      if (why)
        return remark(row, 'fault', `Group "${name.slice(0, 100)}": ${why.replace(/\.$/, '')}.`);
      valid.add(name);
    }
    return namesOf.set(row, names);
  });
  const lists = await planLists(deps, organisationId, [...valid]);
  await forEachYielding(namesOf, ([row, names]) => {
    row.groups = lists.changeFor(row.before?.id, names);
  });
  const say = (start: string, names: string[]): Remark[] =>
    names.length > 0 ? [{ level: 'note', message: `${start}: ${listOf(names)}.` }] : [];
  return [
    ...say('New groups', lists.newLists),
    ...say('These groups follow their rules, not the list', lists.ruleGroups),
  ];
}
