import { spawn } from 'node:child_process';
import { once } from 'node:events';

async function succeeds(command: string): Promise<boolean> {
  console.log(`\n> ${command.slice(0, 200)}`);
  const child = spawn(command, { shell: true, stdio: 'inherit' });
  const [status] = (await once(child, 'exit')) as [number];
  return status === 0;
}

/**
 * Runs the lanes side by side, so that no core waits for the slowest command of a stage, and each
 * lane's commands in turn. A failure stops nothing, so one run shows them all. Gives those that failed.
 */
export async function runLanes(lanes: string[][]): Promise<string[]> {
  // Compilers and test servers make much short-lived garbage, which Node's default collects too often.
  process.env.NODE_OPTIONS = `--max-semi-space-size=64 ${process.env.NODE_OPTIONS ?? ''}`;
  const failed: string[] = [];
  await Promise.all(
    lanes.map(async (commands) => {
      for (const command of commands) if (!(await succeeds(command))) failed.push(command);
    }),
  );
  for (const command of failed) console.log(`\nFailed: ${command.slice(0, 200)}`);
  process.exitCode = failed.length > 0 ? 1 : 0;
  return failed;
}
