import type { Command } from 'commander';
import { confirmClock } from '../../platform/clock/clock-check';
import type { WithDeps } from './context';

export function addClockCommand(program: Command, withDeps: WithDeps): void {
  program
    .command('confirm-clock')
    .description(
      'say that the clock is right, after a gap of over 35 days has put the jobs on hold',
    )
    .action(() =>
      withDeps(async (deps) => {
        await confirmClock(deps);
        const time = new Date(deps.clock()).toISOString();
        console.log(`${time} is taken as right. Whatever has fallen due follows within the hour.`);
      }),
    );
}
