import { sql, and, eq, gt, type SQL } from 'drizzle-orm';
import { inPages } from '../../platform/db/pages';
import type { Deps } from '../../platform/deps';
import { JOB_FIELDS } from './fields';
import { type Member, members } from './tables';

const PAGE = 2000;
const FIELDS = [
  'id',
  'name',
  'email',
  'role',
  'status',
  ...JOB_FIELDS,
  'staffNumber',
  'managerId',
  'accountId',
] as const;
export type Listed = Pick<Member, (typeof FIELDS)[number]>;

/** An organisation's members, a page at a time. Rows come as JSON, which the client reads much faster. */
export function memberPages(
  { database: { orm } }: Deps,
  organisationId: string,
  size = PAGE,
  whom?: SQL,
): AsyncGenerator<Listed[]> {
  const pairs = sql.raw(FIELDS.map((field) => `'${field}', ${members[field].name}`).join(', '));
  return inPages<Listed>(async (last) => {
    const page = sql`select * from ${members}
      where ${and(eq(members.organisationId, organisationId), whom, gt(members.id, last?.id ?? ''))} order by id limit ${size}`;
    const { json } = await orm.get<{ json: string }>(
      sql`select json_group_array(json_object(${pairs})) as json from (${page})`,
    );
    return JSON.parse(json) as Listed[];
  });
}
