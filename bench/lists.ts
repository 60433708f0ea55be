import type { Figure, Measurement } from './figure';
import { QUERIES } from './queries';
import type { Seeded } from './seed/seed';
import { download, hundredThousand, tenThousand, withServer } from './seeded-product';
import { percentile, typically, whole } from './statistics';

const SLOWEST_NAMED = 3;

const slowestQuery = (seeded: Seeded, atMost: number, queries: typeof QUERIES, what: string) =>
  withServer(seeded, async ({ url }): Promise<Figure> => {
    const timed = [];
    for (const { caller, path } of queries) {
      const headers = seeded.callers[caller];
      const address = `${url}/api/v1${path.replace('{size}', String(seeded.size))}`;
      const ms = await typically(async () => (await download(address, { headers })).ms);
      timed.push({ name: `${path} as ${caller}`, ms });
    }
    timed.sort((a, b) => b.ms - a.ms);
    const named = timed.filter(({ ms }, index) => index < SLOWEST_NAMED || ms > atMost);
    const median = percentile(
      timed.map(({ ms }) => ms),
      0.5,
    );
    return {
      name: `Slowest of ${timed.length} ${what}, ${whole(seeded.size)} members`,
      ...{ value: timed[0]?.ms ?? NaN, unit: 'ms', target: { atMost } },
      detail: [
        `The median is ${whole(median)} ms`,
        ...named.map(({ name, ms }) => `${whole(ms)} ms: ${name}`),
      ].join('\n      '),
    };
  });

const atBothSizes =
  (queries: typeof QUERIES, what: string): Measurement =>
  async () => [
    await slowestQuery(await tenThousand(), 50, queries, what),
    await slowestQuery(await hundredThousand(), 300, queries, what),
  ];

export const lists = atBothSizes(
  QUERIES.filter(({ caller }) => caller !== 'top'),
  'dashboard, list and report queries',
);

export const tree = atBothSizes(
  QUERIES.filter(({ caller }) => caller === 'top'),
  'lists and reports for the top manager of a tree eight deep',
);
