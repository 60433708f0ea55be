import { DAY_MS } from '@cybershield/core';
import { and, eq, inArray } from 'drizzle-orm';
import { setListMembers } from '../src/people/groups/lists';
import { createGroup } from '../src/people/groups/operations';
import { members } from '../src/people/members/tables';
import { OPERATOR } from '../src/platform/audit/record';
import type { Deps } from '../src/platform/deps';
import { SAMPLE_ORGANISATION } from './staff';

const CHAMPIONS = ['Priya Raman', 'Siân Ŵyn', 'Mohammed Karim', 'Callum Fraser'];

/** One list and one rule, as old as the sample's assignments. */
export async function seedGroups(real: Deps): Promise<void> {
  const deps = { ...real, clock: () => real.clock() - 58 * DAY_MS };
  const editor = { ...OPERATOR, organisationId: SAMPLE_ORGANISATION.id };
  const champions = await deps.database.orm
    .select({ id: members.id })
    .from(members)
    .where(
      and(eq(members.organisationId, editor.organisationId), inArray(members.name, CHAMPIONS)),
    );
  const list = await createGroup(deps, editor, { name: 'Security champions' });
  await setListMembers(
    deps,
    editor,
    list.id,
    champions.map(({ id }) => id),
  );
  await createGroup(deps, editor, {
    name: 'Handles client data',
    rule: {
      match: 'all',
      conditions: [{ field: 'department', test: 'is', values: ['Client Services', 'Finance'] }],
    },
  });
}
