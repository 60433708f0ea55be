import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { brotliDecompressSync } from 'node:zlib';
import type { Client } from '@libsql/client';
import type { Enrolled } from './sign-up';

export const FIXTURES = fileURLToPath(new URL('../../../fixtures', import.meta.url));

/** What the people in a fixture know, and its database does not hold in the clear. */
export interface Known {
  /** The fixture's own clock, when it was written. */
  now: number;
  secretKey: string;
  admin: Enrolled;
  quinl: Enrolled;
  apiKey: string;
  learner: { externalId: string; name: string };
  certificatePath: string;
  webhook: { id: string; secret: string };
  connectionId: string;
  scorm: { credential: string; origin: string };
}

/** Oldest first. */
export const keptReleases = (): string[] =>
  readdirSync(FIXTURES)
    .filter((name) => name.endsWith('.db.br'))
    .map((name) => name.slice(0, -'.db.br'.length))
    .sort(new Intl.Collator('en', { numeric: true }).compare);

export function unpackFixture(release: string, database: string): Known {
  writeFileSync(database, brotliDecompressSync(readFileSync(join(FIXTURES, `${release}.db.br`))));
  return JSON.parse(readFileSync(join(FIXTURES, `${release}.json`), 'utf8'));
}

/** The tables of an attached file. */
export async function tablesOf(client: Client): Promise<string[]> {
  const { rows } = await client.execute(
    "select name from file.sqlite_schema where type = 'table' and name not like 'sqlite%'",
  );
  return rows.map(({ name }) => name as string);
}

/** One refuses every row by design. better-auth insists on the other, and nothing we call writes it. */
const NEVER_FILLED = ['preconditions', 'verifications'];

/** Those of the tables that the file lacks, or that should have a row and do not. */
export async function unfilled(client: Client, tables: string[]): Promise<string[]> {
  const present = await tablesOf(client);
  const found = [];
  for (const table of tables.filter((name) => !NEVER_FILLED.includes(name))) {
    const any = present.includes(table) && (await client.execute(`select 1 from "${table}"`));
    if (!any || any.rows.length === 0) found.push(table);
  }
  return found;
}
