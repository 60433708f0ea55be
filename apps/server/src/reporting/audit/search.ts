import { EVENT_TITLES } from '@cybershield/core';
import { and, eq, sql, type SQL } from 'drizzle-orm';
import { accounts } from '../../people/accounts/tables';
import { matches, wordsIn } from '../../platform/db/search';
import type { Deps } from '../../platform/deps';
import { members } from '../../people/members/tables';
import { PROVIDER } from '../../people/organisations/tables';
import { auditEvents as events } from '../../platform/audit/tables';

/** An account can outlive its erasure from one organisation, whose events must not go on naming it. */
export const isKnownHere = sql`(${events.organisationId} is null or exists (
  select 1 from ${members} where ${members.accountId} = ${accounts.id}
    and ${members.organisationId} in (${events.organisationId}, ${PROVIDER.id})))`;

/** Hops along the index of types, so that it reads one entry for each and not every event. */
const TYPES = sql`with recursive types (type) as (select min(type) from ${events} union all
  select (select min(type) from ${events} as next where next.type > types.type) from types where type is not null)`;

const typesWhere = (test: (type: SQL) => SQL | undefined) =>
  sql`(${TYPES} select type from types where ${test(sql`types.type`)})`;

export const isOfType = (test: Parameters<typeof typesWhere>[0]): SQL =>
  sql`${events.type} in ${typesWhere(test)}`;

/** People search for the words that they see. */
const titleOf = (type: SQL) =>
  sql`json_extract(${JSON.stringify(EVENT_TITLES)}, '$."' || ${type} || '"')`;

/** Only such a word is looked for among IP addresses, which have no index. */
const ADDRESS = /^(\d*\.[\d.]*|[\da-f]*:[\da-f:.]*)$/i;

/** The ids, as JSON, of the people, keys and connections that a word names. */
async function namedBy({ database }: Deps, organisationId: string | undefined, word: string) {
  const isHere = organisationId ? sql`organisation_id = ${organisationId}` : sql`true`;
  const [name, either] = [matches(word, sql`name`), matches(word, sql`name`, sql`email`)];
  // An organisation's trail names its own people, and the provider's.
  const found = await database.orm.get<{ ids: string }>(sql`with people as materialized (
      select id, account_id from members where ${organisationId ? sql`organisation_id in (${organisationId}, ${PROVIDER.id})` : sql`true`} and ${either})
    select json_group_array(id) as ids from (
      select id from people union all select account_id from people where account_id is not null
      union all select id from lone_accounts cross join accounts on id = account_id where ${!organisationId} and ${name}
      union all select id from api_keys where ${isHere} and ${name}
      union all select id from lti_connections where ${isHere} and ${name})`);
  return sql`(select value from json_each(${found.ids}))`;
}

/** The organisations that have, or have had, a name with this word. The events recall deleted ones. */
async function organisationsNamed({ database }: Deps, word: string) {
  const found = await database.orm.get<{
    ids: string;
  }>(sql`select json_group_array(id) as ids from (
    select id from organisations where ${matches(word, sql`name`)}
    union select subject_id from ${events} where type in ('organisation.created', 'organisation.renamed')
      and ${matches(word, sql`json_extract(details, '$.name')`)})`);
  return sql`(select value from json_each(${found.ids}))`;
}

/** A word's ways of matching. `plus` stops SQLite from using an index for any of them. */
async function waysOf(deps: Deps, organisationId: string | undefined, word: string) {
  const ids = await namedBy(deps, organisationId, word);
  const places = organisationId ? undefined : await organisationsNamed(deps, word);
  const types = typesWhere((type) => matches(word, type, titleOf(type)));
  return (plus = sql``): SQL[] => [
    sql`${plus}${events.subjectId} in ${ids}`,
    sql`(${events.actorId} <> ${events.subjectId} and ${plus}${events.actorId} in ${ids})`,
    sql`(${plus}${events.email} >= '' and ${matches(word, events.email)})`,
    sql`${plus}${events.type} in ${types}`,
    ...(places ? [sql`${plus}${events.organisationId} in ${places}`] : []),
    ...(ADDRESS.test(word) ? [sql`${events.address} like ${`%${word}%`}`] : []),
  ];
}

/**
 * The condition for a list of events. Where some word finds no more than `most` by the indexes, the
 * list starts from those. Otherwise they are common, and reading back from the newest soon finds enough.
 */
export async function eventsWhere(
  deps: Deps,
  organisationId: string | undefined,
  search: string | undefined,
  only: SQL | undefined,
  most: number,
): Promise<SQL> {
  const isHere = organisationId ? sql`+${events.organisationId} = ${organisationId}` : sql`true`;
  const words = await Promise.all(
    wordsIn(search).map((word) => waysOf(deps, organisationId, word)),
  );
  const all = and(only, ...words.map((ways) => sql`(${sql.join(ways(sql`+`), sql` or `)})`));
  for (const ways of [...words.map((each) => each()), ...(only ? [[only]] : [])]) {
    const each = ways.map((way) => sql`select id from ${events} where ${way} and ${isHere}`);
    const found = await deps.database.orm.get<{ ids: string; total: number }>(
      sql`select json_group_array(id) as ids, count(*) as total
        from (${sql.join(each, sql` union all `)} limit ${most + 1})`,
    );
    if (found.total > most) continue;
    const rest = words.length + Number(Boolean(only)) > 1 ? all : undefined;
    return and(sql`${events.id} in (select value from json_each(${found.ids}))`, rest) as SQL;
  }
  return and(organisationId ? eq(events.organisationId, organisationId) : sql`true`, all) as SQL;
}
