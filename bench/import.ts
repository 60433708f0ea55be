import type { Figure, Measurement } from './figure';
import { withProduct } from './product';

const ROWS = 10_000;
const TEAM = 10;

/** As an HR system exports it, with a manager for every ten people, and four managers under each. */
export function staffList(rows: number): string {
  const lines = Array.from({ length: rows }, (_, n) => {
    const above = n % TEAM ? n - (n % TEAM) : Math.floor((n / TEAM - 1) / 4) * TEAM;
    const manager = n > 0 ? `person${above}@example.com` : '';
    return `Siân,O’Neill-${n},Person${n}@Example.com,Department ${n % 40},${n + 1},${manager}`;
  });
  return ['Forename,Surname,Work email,Department,Staff number,Line manager', ...lines].join(
    '\r\n',
  );
}

/** The seconds to preview a list and then to apply it, on a new server. */
const time = (rows: number) =>
  withProduct(rows + 1, async ({ server, apiKey }) => {
    async function send(body: string, query: string, expected: number) {
      const started = performance.now();
      const headers = { Authorization: `Bearer ${apiKey}` };
      const reply = await fetch(`${server.url}/api/v1/member-imports${query}`, {
        method: 'POST',
        headers,
        body,
      });
      const { counts } = (await reply.json()) as { counts?: { add: number } };
      if (counts?.add !== expected)
        throw new Error(`The import answered ${reply.status}, adding ${counts?.add}.`);
      return (performance.now() - started) / 1000;
    }
    const list = staffList(rows);
    return { preview: await send(list, '?dryRun=true', rows), apply: await send(list, '', rows) };
  });

export const staffImport: Measurement = async () => {
  const [small, large] = [await time(ROWS), await time(10 * ROWS)];
  return (['preview', 'apply'] as const).flatMap((step): Figure[] => [
    {
      ...{ name: `Import of 10,000 rows, ${step}`, value: small[step], unit: 's' },
      target: { atMost: step === 'preview' ? 2 : 5 },
      detail: 'From sending the file to reading the whole reply',
    },
    {
      ...{
        name: `Import of 100,000 rows, ${step}`,
        value: large[step] / small[step],
        unit: 'times as long',
      },
      target: { atMost: 12 },
      detail: `${large[step].toFixed(1)} s`,
    },
  ]);
};
