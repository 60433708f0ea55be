import { getTableName, sql, type Column, type Table } from 'drizzle-orm';
import { expect, it } from 'vitest';
import { sharedServer } from '../../test/support/shared-server';
import { KNOWN_TO_EXPORT } from './accounts/export';
import { KNOWN_TO_MEMBER_ERASURE } from './members/erase';
import { KNOWN_TO_MERGE } from './members/merge-rows';
import { KNOWN_TO_ORGANISATION_ERASURE } from './organisations/erase';

const { orm } = (await sharedServer()).deps.database;

/** The columns that name a row of this table, by a foreign key or by their own name. */
async function columnsNaming(target: string, usualName: RegExp) {
  const all = await orm.all<{ owner: string; name: string; target: string; onDelete: string }>(sql`
    select tables.name as owner, columns.name, keys."table" as target, keys.on_delete as onDelete
    from sqlite_master as tables join pragma_table_info(tables.name) as columns
      left join pragma_foreign_key_list(tables.name) as keys on keys."from" = columns.name
    where tables.type = 'table'`);
  return all.filter((column) => column.target === target || usualName.test(column.name));
}
type Found = Awaited<ReturnType<typeof columnsNaming>>;

const tablesBeyond = (found: Found, known: Table[]) =>
  found.map(({ owner }) => owner).filter((name) => !known.map(getTableName).includes(name));

const survivorsBeyond = (found: Found, known: Column[]) =>
  found
    .filter(({ onDelete }) => !['CASCADE', 'SET NULL'].includes(onDelete))
    .map(({ owner, name }) => `${owner}.${name}`)
    .filter((name) => !known.some((each) => `${getTableName(each.table)}.${each.name}` === name));

async function findUnknown() {
  const ofMembers = await columnsNaming('members', /(^|_)(member|manager|actor|subject)_id$/);
  const ofOrganisations = await columnsNaming('organisations', /(organisation|buyer)_id$/);
  return {
    toMerge: tablesBeyond(ofMembers, KNOWN_TO_MERGE),
    toExport: tablesBeyond(ofMembers, KNOWN_TO_EXPORT),
    toMemberErasure: survivorsBeyond(ofMembers, KNOWN_TO_MEMBER_ERASURE),
    toOrganisationErasure: survivorsBeyond(ofOrganisations, KNOWN_TO_ORGANISATION_ERASURE),
  };
}

it('has no table naming a member or an organisation that merge, export or erasure forgets', async () => {
  expect(await findUnknown()).toEqual({
    toMerge: [],
    toExport: [],
    toMemberErasure: [],
    toOrganisationErasure: [],
  });
});

it('would notice a new one', async () => {
  await orm.run(
    sql`create table badges (earner text references members (id), organisation_id text)`,
  );
  const unknown = await findUnknown();
  await orm.run(sql`drop table badges`);
  expect(unknown).toEqual({
    toMerge: ['badges'],
    toExport: ['badges'],
    toMemberErasure: ['badges.earner'],
    toOrganisationErasure: ['badges.organisation_id'],
  });
});
