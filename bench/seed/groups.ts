import type { Seeding } from './seeding';

const SITES = 20;

/** Everyone has a location and its group. Half are in one large group, and one in fifty in a small one. */
export function seedGroups({ run, organisationId, size }: Seeding): void {
  const site = `'Site ' || (n % ${SITES})`;
  run(`update members set location = ${site}, location_key = 'SITE' || (n % ${SITES})
    from people where people.id = members.id`);
  const spells = `select ${site} || '-${size}' as group_id, id, joinedAt from people
    union all select 'half-${size}', id, joinedAt from people where n % 4 < 2
    union all select 'wardens-${size}', id, joinedAt from people where n % 50 = 1`;
  run(`insert into member_groups (id, organisation_id, name, name_key, created_at)
    select group_id, '${organisationId}', group_id, upper(replace(group_id, ' ', '')), min(joinedAt)
    from (${spells}) group by 1`);
  run(`insert into group_members (group_id, member_id, began_at) ${spells}`);
}
