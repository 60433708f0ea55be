import { basename } from 'node:path';

const { TEST_LIBSQL_URL: url, TEST_LIBSQL_ADMIN_URL: adminUrl } = process.env;

/**
 * Where the tests are to run against a libSQL server, the setting that gives a data folder an empty
 * database of its own there. Servers that share a folder share that too.
 */
export async function databaseFor(dataDir: string): Promise<Record<string, string>> {
  if (!url) return {};
  if (!adminUrl) throw new Error('TEST_LIBSQL_URL needs TEST_LIBSQL_ADMIN_URL too.');
  const name = basename(dataDir);
  const reply = await fetch(new URL(`/v1/namespaces/${name}/create`, adminUrl), {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: '{}',
  });
  const text = await reply.text();
  if (!reply.ok && !text.includes('already exists'))
    throw new Error(`The libSQL server said: ${text}`);
  return { DATABASE_URL: new URL(`/dev/${name}/`, url).href };
}
