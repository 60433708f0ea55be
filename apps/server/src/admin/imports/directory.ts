import { and, eq, gt, sql } from 'drizzle-orm';
import { inPages } from '../../platform/db/pages';
import type { Deps } from '../../platform/deps';
import { members, type Member } from '../../people/members/tables';
import { staffKey } from './cells';

const PAGE = 2000;
const FIELDS = [
  'id',
  'name',
  'email',
  'role',
  'status',
  'department',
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
): AsyncGenerator<Listed[]> {
  const pairs = sql.raw(FIELDS.map((field) => `'${field}', ${members[field].name}`).join(', '));
  return inPages<Listed>(async (last) => {
    const page = sql`select * from ${members}
      where ${and(eq(members.organisationId, organisationId), gt(members.id, last?.id ?? ''))} order by id limit ${size}`;
    const { json } = await orm.get<{ json: string }>(
      sql`select json_group_array(json_object(${pairs})) as json from (${page})`,
    );
    return JSON.parse(json) as Listed[];
  });
}

/** Finds things by a key that several may share. */
export class Index<Value> {
  private readonly lists = new Map<string, Value[]>();

  add(key: string | null | undefined, value: Value): void {
    if (key && !this.lists.get(key)?.push(value)) this.lists.set(key, [value]);
  }

  get(key: string): Value[] {
    return this.lists.get(key) ?? [];
  }
}

export async function readDirectory(deps: Deps, organisationId: string) {
  const byId = new Map<string, Listed>();
  const [byEmail, byStaffNumber] = [new Index<Listed>(), new Index<Listed>()];
  for await (const page of memberPages(deps, organisationId)) {
    for (const member of page) {
      byId.set(member.id, member);
      byEmail.add(member.email, member);
      byStaffNumber.add(member.staffNumber && staffKey(member.staffNumber), member);
    }
  }
  return { byId, byEmail, byStaffNumber };
}
export type Directory = Awaited<ReturnType<typeof readDirectory>>;
