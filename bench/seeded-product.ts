import { closeSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { productionIn, startProcess } from '../apps/server/test/support/process';
import { scratchFolder } from '../apps/server/test/support/scratch';
import { seedDatabase, type Seeded } from './seed/seed';
import { jobsAreDone, METRICS_TOKEN } from './watch';

const AT_QUIZ = 5120;

function once<Result>(seed: (dataDir: string) => Promise<Result>): () => Promise<Result> {
  let seeding: Promise<Result> | undefined;
  return () => {
    if (seeding) return seeding;
    const folder = scratchFolder();
    process.on('exit', () => folder.remove());
    return (seeding = seed(folder.path));
  };
}

export const tenThousand = once((dataDir) => seedDatabase(dataDir, 10_000, 0));

/** Its database also holds an organisation of 2,000. */
export const hundredThousand = once(async (dataDir) => {
  const neighbour = await seedDatabase(dataDir, 2000, 0);
  return { ...(await seedDatabase(dataDir, 100_000, AT_QUIZ)), neighbour };
});

export type Server = Awaited<ReturnType<typeof startProcess>>;

/** Runs `work` against the built server in production mode, with metrics on and a log file. */
export async function withServer<Result>(
  { dataDir }: Seeded,
  work: (server: Server) => Promise<Result>,
) {
  const log = openSync(join(dataDir, 'server.log'), 'w');
  const server = await startProcess({ ...productionIn(dataDir), METRICS_TOKEN }, log);
  try {
    await jobsAreDone(server);
    return await work(server);
  } finally {
    await server.stop();
    closeSync(log);
  }
}

/** Reads a whole reply, keeping only its size, and fails unless it is a 200. */
export async function download(url: string, init: RequestInit) {
  const started = performance.now();
  const reply = await fetch(url, init);
  if (!reply.ok) throw new Error(`${url} answered ${reply.status}: ${await reply.text()}`);
  let bytes = 0;
  for await (const part of reply.body as unknown as AsyncIterable<Uint8Array>) bytes += part.length;
  return { bytes, ms: performance.now() - started };
}
