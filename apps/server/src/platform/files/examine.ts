import type { Client } from '@libsql/client';

/** The first thing that SQLite finds wrong in an attached file, having read all of it. */
export async function findDamage(client: Client): Promise<string | undefined> {
  const { rows } = await client.execute('pragma file.integrity_check(1)');
  const verdict = rows[0]?.[0] as string;
  return verdict === 'ok' ? undefined : verdict.split('\n').at(-1);
}

export async function readFact(client: Client, name: string): Promise<string | undefined> {
  const { rows } = await client.execute('select value from facts where name = ?', [name]);
  return rows[0]?.value as string | undefined;
}

/** These read only what the first migration made, so that they suit a database of any release. */
export async function readLastEventAt(client: Client): Promise<number | null> {
  const { rows } = await client.execute('select max(at) from audit_events');
  return rows[0]?.[0] as number | null;
}

/** Enough for an operator to recognise the records. */
export async function describeContents(client: Client): Promise<string> {
  const counts = [];
  for (const table of ['organisations', 'members', 'certificates']) {
    const count = Number((await client.execute(`select count(*) from ${table}`)).rows[0]?.[0]);
    counts.push(`${count.toLocaleString('en-GB')} ${count === 1 ? table.slice(0, -1) : table}`);
  }
  const last = await readLastEventAt(client);
  const when = last === null ? '' : `; last audit event ${new Date(last).toISOString()}`;
  return counts.join(', ') + when;
}
