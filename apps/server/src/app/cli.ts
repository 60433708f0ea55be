#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import { version } from '../../../../package.json';
import { addAccountCommands } from './commands/accounts';
import { addBillingCommands } from './commands/billing';
import { addClockCommand } from './commands/clock';
import type { WithDeps } from './commands/context';
import { addKeyCommands } from './commands/keys';
import { addMemberCommands } from './commands/members';
import { addOrganisationCommands } from './commands/organisations';
import { addMaintenanceCommands } from './commands/maintenance';
import { readSettings } from '../platform/config/settings';
import { StartupError } from '../platform/config/startup-error';
import {
  databaseFaultIn,
  isBusy,
  isOutdated,
  isUnanswered,
  isUnwritable,
} from '../platform/db/faults';
import { REFUSALS } from '../platform/db/migration-state';
import { ApiError } from '../platform/http/api-error';
import { openDeps } from './open-deps';
import { addOperatorCommand } from './commands/operator';
import { explained } from '../platform/files/disk';

/** This file runs as `dist/server/cli.js`. */
const assetsDir = fileURLToPath(new URL('..', import.meta.url));
const open = () => openDeps(readSettings(process.env), assetsDir);

const withDeps: WithDeps = async (work) => {
  const deps = await open();
  try {
    await work(deps);
  } finally {
    await deps.database.close();
  }
};

const program = new Command('cybershield')
  .description('Security-awareness training server')
  .version(version);
program
  .command('start')
  .description('migrate the database and serve')
  .action(async () => {
    // Setting up the routes is much of a start, and no other command needs them.
    const { serve } = await import('./serve');
    const stop = await serve(await open());
    for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => void stop());
  });
addMaintenanceCommands(program, assetsDir);
addClockCommand(program, withDeps);
addAccountCommands(program, withDeps);
addOrganisationCommands(program, withDeps);
addBillingCommands(program, withDeps);
addKeyCommands(program, withDeps);
addMemberCommands(program, withDeps);
addOperatorCommand(program, withDeps);

/** A full disk, a lock or a silent database server is the operator's to fix, and needs no stack. */
function explainFault(error: unknown): never {
  if (isOutdated(error)) throw new StartupError(`${REFUSALS.newer.fault}\n${REFUSALS.newer.fix}`);
  if (!isUnwritable(error) && !isBusy(error) && !isUnanswered(error)) throw error;
  return explained('The command did not finish.')(databaseFaultIn(error));
}

try {
  await program.parseAsync().catch(explainFault);
} catch (error) {
  if (!(error instanceof StartupError || error instanceof ApiError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
