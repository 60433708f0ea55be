import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { DIST, freePort, SECRET_KEY, UNUSED_SMTP_URL } from './scratch';

const CLI = join(DIST, 'server/cli.js');
type Env = Record<string, string>;

export const productionIn = (dataDir: string): Env => ({
  NODE_ENV: 'production',
  SECRET_KEY,
  BASE_URL: 'https://training.example',
  SMTP_URL: UNUSED_SMTP_URL,
  HOST: '127.0.0.1',
  DATA_DIR: dataDir,
});

function runToEnd(env: Env, program: string, args: string[]) {
  return new Promise<{ ok: boolean; output: string }>((resolve) => {
    execFile(program, args, { env }, (error, stdout, stderr) => {
      resolve({ ok: !error, output: (stdout + stderr).trim() });
    });
  });
}

/** Runs a command of the built product to its end. */
export const runCli = (env: Env, ...args: string[]) =>
  runToEnd(env, process.execPath, [CLI, ...args]);

/** The same, but every write to a file fails, as on a full disk. */
export const runCliWithNoRoom = (env: Env, ...args: string[]) =>
  runToEnd(env, '/bin/sh', ['-c', 'ulimit -f 0; exec "$@"', 'sh', process.execPath, CLI, ...args]);

/** Creates an organisation from the command line, and returns its API key. */
export async function createCustomer(env: Env, seats: number) {
  const created = await runCli(env, 'create-organisation', '--name=Test Ltd', `--seats=${seats}`);
  const org = created.output;
  const key = await runCli(
    env,
    'create-key',
    '--org',
    org,
    '--name=Test',
    '--scopes=tokens:create,members:write',
  );
  return { org, apiKey: key.output };
}

/** Starts the built product as its own process. `logTo` is a file descriptor for its log. */
export async function startProcess(env: Env, logTo: number | 'pipe' = 'pipe') {
  const port = Number(env.PORT ?? (await freePort()));
  const child = spawn(process.execPath, [CLI, 'start'], {
    env: { ...env, PORT: String(port) },
    stdio: ['ignore', logTo, 'pipe'],
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream?.on('data', (text) => (output += text));
  const closed = once(child, 'close');

  const url = `http://127.0.0.1:${port}`;
  while (!(await fetch(`${url}/healthz`).catch(() => null))?.ok) {
    if (child.exitCode !== null) throw new Error(`The server did not start:\n${output}`);
    await sleep(50);
  }
  return {
    url,
    port,
    output: () => output,
    async stop(signal: NodeJS.Signals = 'SIGTERM') {
      child.kill(signal);
      await closed;
      return child.exitCode;
    },
  };
}
