import { originSchema } from '@cybershield/core';
import type { Command } from 'commander';
import { z } from 'zod';
import { OPERATOR } from '../../platform/audit/record';
import { ApiError } from '../../platform/http/api-error';
import { nameSchema } from '../../people/members/fields';
import {
  allowOrigin,
  createOrganisation,
  listOrganisations,
  removeOrigin,
} from '../../people/organisations/operations';
import { lastDaySchema, requireFutureEnd, seatsSchema } from '../../billing/subscriptions/view';
import { changeSubscription } from '../../billing/subscriptions/manual';
import { checkedBy, inOrganisation, organisationCommand, type WithDeps } from './context';

const seats = checkedBy(z.preprocess(Number, seatsSchema));
const ends = (text: string) => (text === 'never' ? text : checkedBy(lastDaySchema)(text));
const ENDS_HELP = 'the last day of access (YYYY-MM-DD, in UTC), or "never"';

type Ends = number | 'never';
const endOf = (ends: Ends) => (ends === 'never' ? null : ends);

export function addOrganisationCommands(program: Command, withDeps: WithDeps): void {
  program
    .command('create-organisation')
    .description('create an organisation with a manual subscription, and print its id')
    .requiredOption('--name <name>', 'its name, as certificates show it', checkedBy(nameSchema))
    .requiredOption('--seats <count>', 'how many members it may have', seats)
    .option('--ends <date>', ENDS_HELP, ends, 'never')
    .action(({ ends, ...rest }: { name: string; seats: number; ends: Ends }) =>
      withDeps(async (deps) => {
        requireFutureEnd(deps, endOf(ends), '--ends');
        console.log(await createOrganisation(deps, OPERATOR, { ...rest, endsAt: endOf(ends) }));
      }),
    );

  program
    .command('list-organisations')
    .description('list the organisations, with their seats')
    .action(() =>
      withDeps(async (deps) => {
        for (const { id, name, used, seats, endsAt } of await listOrganisations(deps)) {
          const end = endsAt === null ? 'never' : new Date(endsAt).toISOString().slice(0, 10);
          console.log([id, name, `${used} of ${seats} seats`, `ends ${end}`].join('\t'));
        }
      }),
    );

  organisationCommand(program, 'set-subscription', "change an organisation's seats or end date")
    .option('--seats <count>', 'no fewer than are in use', seats)
    .option('--ends <date>', ENDS_HELP, ends)
    .action(
      inOrganisation<{ seats?: number; ends?: Ends }>(withDeps, async (deps, options) => {
        const { org, seats, ends } = options;
        if (!seats && !ends) throw new ApiError('INVALID_REQUEST', 'Give --seats, --ends or both.');
        const terms = { ...(seats && { seats }), ...(ends && { endsAt: endOf(ends) }) };
        await changeSubscription(deps, OPERATOR, org, terms);
        console.log('The subscription has been changed.');
      }),
    );

  const originCommands = [
    ['allow-origin', 'let pages on an origin show the training', allowOrigin, 'now'],
    ['remove-origin', 'stop allowing an origin', removeOrigin, 'no longer'],
  ] as const;
  for (const [name, description, operation, when] of originCommands) {
    organisationCommand(program, name, description)
      .requiredOption(
        '--origin <origin>',
        'such as https://intranet.example.com',
        checkedBy(originSchema),
      )
      .action(
        inOrganisation<{ origin: string }>(withDeps, async (deps, { org, origin }) => {
          await operation(deps, OPERATOR, org, origin);
          console.log(`${origin} is ${when} allowed.`);
        }),
      );
  }
}
