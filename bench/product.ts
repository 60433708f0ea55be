import { closeSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { createCustomer, productionIn, startProcess } from '../apps/server/test/support/process';
import { scratchFolder } from '../apps/server/test/support/scratch';

export interface Product {
  server: Awaited<ReturnType<typeof startProcess>>;
  dataDir: string;
  env: Record<string, string>;
  org: string;
  apiKey: string;
}

/** Runs `work` against the built server in production mode, with one customer and a log file. */
export async function withProduct<Result>(
  seats: number,
  work: (product: Product) => Promise<Result>,
): Promise<Result> {
  const folder = scratchFolder();
  const env = productionIn(folder.path);
  const log = openSync(join(folder.path, 'server.log'), 'w');
  let server: Product['server'] | undefined;
  try {
    const customer = await createCustomer(env, seats);
    server = await startProcess(env, log);
    return await work({ server, dataDir: folder.path, env, ...customer });
  } finally {
    await server?.stop();
    closeSync(log);
    folder.remove();
  }
}
