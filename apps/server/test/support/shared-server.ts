import { afterAll } from 'vitest';
import { startServer } from './server';

/** One server for a whole test file. Await it at the top level. */
export async function sharedServer(...options: Parameters<typeof startServer>) {
  const server = await startServer(...options);
  afterAll(() => server.stop());
  return server;
}
