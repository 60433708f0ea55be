import { randomUUID } from 'node:crypto';
import { formatNumber, lineField, visiblePart } from '@cybershield/core';
import { and, eq, ne, notExists, sql } from 'drizzle-orm';
import { auditEvent, type Author } from '../../platform/audit/record';
import { precondition, retryOnConflict } from '../../platform/db/preconditions';
import type { Change } from '../../platform/db/writer';
import type { Deps } from '../../platform/deps';
import { ApiError } from '../../platform/http/api-error';
import { readToday } from '../calendar/today';
import { labelKey } from '../members/labels';
import { syncGroup } from './apply-rules';
import { areLive, listLive, requireGroup, stillLive } from './find';
import type { Rule } from './rule';
import { groups, type Group } from './tables';

const MOST_GROUPS = 1000;
/** Every rule is tried whenever someone's details change. */
const MOST_RULES = 100;

type Editor = Author & { organisationId: string };

export const groupNameSchema = lineField('Enter a name')
  .max(100, 'Use at most 100 characters')
  .refine((name) => visiblePart(name) !== '', 'Enter a name')
  .refine(
    (name) => !name.includes(';'),
    'Leave out the semicolon, which divides groups in a staff list',
  );

export const aboutGroup = ({ id, organisationId, name }: Group) => ({
  organisationId,
  subjectId: id,
  details: { name },
});

export function requireRoomFor(all: Pick<Group, 'rule'>[]): void {
  const refuse = (most: string) =>
    new ApiError('LIMIT_REACHED', `An organisation can have ${most}. Delete some first.`);
  if (all.length > MOST_GROUPS) throw refuse(`${formatNumber(MOST_GROUPS)} groups`);
  if (all.filter(({ rule }) => rule).length > MOST_RULES)
    throw refuse(`${MOST_RULES} groups by rule`);
}

function requireFreeName(live: Group[], { id, nameKey }: Group): void {
  const twin = live.find((other) => other.nameKey === nameKey && other.id !== id);
  if (twin) throw new ApiError('NAME_TAKEN', `There is already a group called “${twin.name}”.`);
}

function nameStillFree({ database }: Deps, { id, organisationId, nameKey }: Group): Change {
  const isTwin = and(areLive(organisationId), eq(groups.nameKey, nameKey), ne(groups.id, id));
  return precondition(database, notExists(database.orm.select().from(groups).where(isTwin)));
}

export const newGroup = ({ clock }: Deps, organisationId: string, name: string): Group => ({
  ...{ id: randomUUID(), organisationId, name, nameKey: labelKey(name) },
  ...{ rule: null, matchedOn: null, createdAt: clock(), deletedAt: null },
});

/** The changes that store new groups, given the `live` ones as they were read. */
export function creationChanges(
  deps: Deps,
  author: Author,
  live: Group[],
  made: Group[],
): Change[] {
  const { database } = deps;
  if (!made[0]) return [];
  requireRoomFor([...live, ...made]);
  return [
    precondition(
      database,
      sql`${database.orm.$count(groups, areLive(made[0].organisationId))} <= ${live.length}`,
    ),
    ...made.flatMap((group) => {
      requireFreeName(live, group);
      return [
        nameStillFree(deps, group),
        database.orm.insert(groups).values(group),
        auditEvent(deps, author, { type: 'group.created', ...aboutGroup(group) }),
      ];
    }),
  ];
}

/** With no rule, it is an empty list. */
export async function createGroup(
  deps: Deps,
  editor: Editor,
  { name, rule }: { name: string; rule?: Rule | null },
): Promise<Group> {
  const { organisationId } = editor;
  const group = {
    ...newGroup(deps, organisationId, name),
    ...(rule && { rule, matchedOn: await readToday(deps, organisationId) }),
  };
  await retryOnConflict(async () =>
    deps.database.write(
      creationChanges(deps, editor, await listLive(deps, organisationId), [group]),
    ),
  );
  if (rule) await syncGroup(deps, group);
  return group;
}

export async function changeGroup(
  deps: Deps,
  editor: Editor,
  id: string,
  { name, rule }: { name?: string; rule?: Rule },
): Promise<void> {
  const { orm, write } = deps.database;
  const changed = await retryOnConflict(async () => {
    const before = await requireGroup(deps, editor, id);
    if (rule && !before.rule) {
      throw new ApiError('INVALID_REQUEST', 'rule: A list cannot have a rule. Create a new group.');
    }
    const isRenamed = name !== undefined && name !== before.name;
    const hasNewRule = rule !== undefined && JSON.stringify(rule) !== JSON.stringify(before.rule);
    const edits = {
      ...(isRenamed && { name, nameKey: labelKey(name) }),
      ...(hasNewRule && { rule, matchedOn: await readToday(deps, editor.organisationId) }),
    };
    const after = { ...before, ...edits };
    if (!isRenamed && !hasNewRule) return after;
    requireFreeName(await listLive(deps, editor.organisationId), after);
    const details = {
      name: after.name,
      fields: [isRenamed && 'name', hasNewRule && 'rule'].filter(Boolean),
      ...(isRenamed && { formerName: before.name }),
    };
    await write([
      stillLive(deps, before),
      nameStillFree(deps, after),
      orm.update(groups).set(edits).where(eq(groups.id, id)),
      auditEvent(deps, editor, { type: 'group.changed', ...aboutGroup(after), details }),
    ]);
    return after;
  });
  if (rule) await syncGroup(deps, changed);
}
