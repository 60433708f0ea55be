import { eq, sql, type SQL } from 'drizzle-orm';
import { precondition } from '../../platform/db/preconditions';
import type { Change } from '../../platform/db/writer';
import type { Deps } from '../../platform/deps';
import { eventChanges } from '../../platform/events';
import { membersUpdated } from '../members/events';
import { members, type Member } from '../members/tables';
import { describeCircle, findCircles, noCircle, withoutCircles } from './circles';

// What happens to a team when its manager leaves, returns or is merged. Each function's changes
// conflict if the links that it read have changed, so write them before any other change of manager.

type Place = Pick<Member, 'id' | 'organisationId' | 'managerId' | 'formerManagerId'>;

const listOf = (ids: string[]) => sql`(select value from json_each(${JSON.stringify(ids)}))`;

/** Some members' places by id, and a change that conflicts unless the same query still gives them. */
async function readPlaces({ database }: Deps, which: SQL) {
  const asJson = sql`(select json_group_array(json_object('id', id, 'organisationId', organisation_id,
    'managerId', manager_id, 'formerManagerId', former_manager_id))
    from (select * from members where ${which} order by id))`;
  const { json } = await database.orm.get<{ json: string }>(sql`select ${asJson} as json`);
  return {
    places: new Map((JSON.parse(json) as Place[]).map((place) => [place.id, place])),
    guard: precondition(database, sql`${asJson} = ${json}`),
  };
}

async function moveChanges(deps: Deps, before: Map<string, Place>, after: Place[]) {
  if (after.length === 0) return [];
  const set = (field: 'managerId' | 'formerManagerId') =>
    deps.database.orm
      .update(members)
      .set({ [field]: sql`place.value ->> ${field}` })
      .from(sql`json_each(${JSON.stringify(after)}) as place`)
      .where(eq(members.id, sql`place.value ->> 'id'`));
  const moved = after.filter(({ id, managerId }) => managerId !== before.get(id)?.managerId);
  return [
    // Apart and in this order, since a trigger clears the former manager when the manager changes.
    ...[set('managerId'), set('formerManagerId')],
    noCircle(
      deps,
      moved.map(({ id }) => id),
    ),
    ...(await eventChanges(deps, membersUpdated, moved)),
  ];
}

/**
 * Moves these managers' people up to the nearest manager who stays, if there is one. `restoreTeams`
 * brings them back to someone who has left 'for now'.
 */
export async function moveTeamsUp(
  deps: Deps,
  managerIds: string[],
  going: 'for now' | 'for good',
): Promise<Change[]> {
  const ids = listOf(managerIds);
  const { places, guard } = await readPlaces(
    deps,
    sql`id in ${ids} or manager_id in ${ids} or former_manager_id in ${ids}`,
  );
  const leaving = new Set(managerIds);
  const isLeaving = (id: string | null): id is string => id !== null && leaving.has(id);

  function placeAfter(place: Place): Place {
    let { managerId } = place;
    while (isLeaving(managerId)) managerId = places.get(managerId)?.managerId ?? null;
    let waitsFor = place.formerManagerId ?? place.managerId;
    // They take over their manager's wait, if that manager was waiting for a leaver.
    for (let steps = 0; going === 'for good' && isLeaving(waitsFor); steps += 1) {
      const above = steps < leaving.size ? places.get(waitsFor) : undefined;
      waitsFor = above?.formerManagerId ?? above?.managerId ?? null;
    }
    return { ...place, managerId, formerManagerId: waitsFor === managerId ? null : waitsFor };
  }
  const theirs = [...places.values()].filter(
    ({ managerId, formerManagerId }) => isLeaving(managerId) || isLeaving(formerManagerId),
  );
  return [guard, ...(await moveChanges(deps, places, theirs.map(placeAfter)))];
}

/** Those who wait for these leavers, or for a leaver who does, each in their place after the return. */
async function readWaiting(deps: Deps, returnerIds: string[]) {
  const ids = listOf(returnerIds);
  const { places, guard } = await readPlaces(
    deps,
    sql`former_manager_id in (with recursive gone (id) as (select value from ${ids}
      union select below.id from gone cross join members as below
        on below.former_manager_id = gone.id and below.status = 'deactivated')
      select id from gone)`,
  );
  const returning = new Set<string | null>(returnerIds);
  const after = [...places.values()].map((place) => {
    let managerId = place.formerManagerId;
    if (returning.has(managerId)) return { ...place, managerId, formerManagerId: null };
    while (managerId && !returning.has(managerId))
      managerId = places.get(managerId)?.formerManagerId ?? null;
    return { ...place, managerId };
  });
  return { places, guard, after };
}

/**
 * Gives returning managers those of their people whom nobody has moved since. Write it before their
 * status changes. Anyone whose move would now make a circle stays where they are.
 */
export async function restoreTeams(deps: Deps, returnerIds: string[]): Promise<Change[]> {
  const { places, guard, after } = await readWaiting(deps, returnerIds);
  const safe = new Map((await withoutCircles(deps, after)).map((place) => [place.id, place]));
  const settled = [...places.values()].map(
    (place) => safe.get(place.id) ?? { ...place, formerManagerId: null },
  );
  return [guard, ...(await moveChanges(deps, places, settled))];
}

/** Why `restoreTeams` would leave someone out of this returner's team, if it would. */
export async function whyNotRestored(deps: Deps, returnerId: string) {
  const [circle] = await findCircles(deps, (await readWaiting(deps, [returnerId])).after);
  const names = circle?.map(({ name }) => name);
  return names && `${names[0]} has not gone back to their team: ${describeCircle(names)}`;
}

/**
 * Gives the kept member of a merge the duplicate's people. Where one was beneath the other, the kept
 * member takes the higher place.
 */
export async function joinTeams(deps: Deps, kept: Member, duplicate: Member): Promise<Change[]> {
  const direct = await readPlaces(
    deps,
    sql`id = ${kept.id} or manager_id = ${duplicate.id} or former_manager_id = ${duplicate.id}`,
  );
  const isReturn = duplicate.status === 'deactivated' && kept.status !== 'deactivated';
  const waiting = await readWaiting(deps, isReturn ? [duplicate.id] : []);
  const toKept = (id: string | null) => (id === duplicate.id ? kept.id : id);
  const team = new Map(
    [...direct.places.values(), ...waiting.after].map((place) => [
      place.id,
      {
        ...place,
        managerId: toKept(place.managerId),
        formerManagerId: toKept(place.formerManagerId),
      },
    ]),
  );
  for (const { id } of [kept, duplicate]) team.delete(id);

  const isOneOfThem = (id: string | null) => id === kept.id || id === duplicate.id;
  const options = [kept, duplicate].map(({ managerId, formerManagerId }) => ({
    ...{ id: kept.id, organisationId: kept.organisationId, managerId, formerManagerId },
  }));
  const sound: Place[] = [];
  for (const option of options) {
    if (isOneOfThem(option.managerId) || isOneOfThem(option.formerManagerId)) continue;
    const circles = await findCircles(deps, [option, ...team.values()]);
    if (circles.length === 0) sound.push(option);
  }
  const own = sound.find(({ managerId }) => managerId) ??
    sound.find(({ formerManagerId }) => formerManagerId) ?? {
      ...{ id: kept.id, organisationId: kept.organisationId },
      ...{ managerId: null, formerManagerId: null },
    };
  const before = new Map([...direct.places, ...waiting.places]);
  return [
    direct.guard,
    waiting.guard,
    ...(await moveChanges(deps, before, [own, ...team.values()])),
  ];
}
