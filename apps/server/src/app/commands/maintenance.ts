import { join } from 'node:path';
import type { Command } from 'commander';
import { z } from 'zod';
import { readSettings } from '../../platform/config/settings';
import { backUp } from '../maintenance/backup';
import { diagnose } from '../maintenance/doctor/diagnose';
import { printed } from '../maintenance/doctor/finding';
import { restore } from '../maintenance/restore';
import { checkedBy } from './context';

const COUNT_FIX = 'Use a whole number, 1 or more';
const count = checkedBy(z.coerce.number(COUNT_FIX).int(COUNT_FIX).min(1, COUNT_FIX));

/** None of these opens the database as the other commands do, since that would migrate it. */
export function addMaintenanceCommands(program: Command, assetsDir: string): void {
  const migrationsFolder = join(assetsDir, 'migrations');

  program
    .command('backup')
    .description('copy the database, even while it is served; check the copy and print its path')
    .argument('[to]', 'a new file, or a folder (default: "backups", beside the database)')
    .option('--keep <count>', "then delete all but this many of the folder's backups", count)
    .action(async (to: string | undefined, { keep }: { keep?: number }) => {
      const { file, report } = await backUp(readSettings(process.env), { to, keep });
      // The path stands alone on standard output, for a script to copy elsewhere.
      console.log(file);
      console.error(report.join('\n'));
    });

  program
    .command('restore')
    .description('check a backup and put it in place of the database, which is kept aside')
    .argument('<file>', 'the backup')
    .action(async (file: string) => {
      const { report } = await restore(readSettings(process.env), migrationsFolder, file);
      console.log(report.join('\n'));
    });

  program
    .command('doctor')
    .description('check the settings, database, mail, Stripe, clock and public address')
    .action(async () => {
      const findings = await diagnose(process.env, migrationsFolder);
      console.log(printed(findings));
      if (findings.some(({ level }) => level === 'fault')) process.exitCode = 1;
    });
}
