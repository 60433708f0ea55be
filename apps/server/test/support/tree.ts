import type { TestServer } from './server';

/**
 * A new organisation in which each name reports to the one given, who must come earlier. A name with a
 * capital is a manager's, and any other an employee's. It is also their `externalId`.
 */
export async function organisationShaped<Name extends string>(
  server: TestServer,
  shape: Record<Name, string | null>,
) {
  const org = await server.organisation();
  const admin = await org.leader();
  const key = server.visitor({ Authorization: `Bearer ${org.key.secret}` });
  const ids = {} as Record<Name, string>;
  for (const [name, manager] of Object.entries(shape) as [Name, Name | null][]) {
    const role = name === name.toLowerCase() ? 'employee' : 'manager';
    const details = { externalId: name, name, role, managerId: manager && ids[manager] };
    ids[name] = (await key.call('PUT', '/members', details)).body.id;
  }

  /** The tree as it now is, leavers included, in the form of `shape`. */
  async function managers() {
    const rows: { id: string; name: string; manager: { name: string } | null }[] = (
      await admin.get('/members?status=all&pageSize=100')
    ).body.rows;
    const shaped = rows.filter(({ id }) => id !== admin.id);
    return Object.fromEntries(shaped.map(({ name, manager }) => [name, manager?.name ?? null]));
  }
  return { org, admin, key, ids, managers };
}
