import { InvalidArgumentError, type Command } from 'commander';
import type { z } from 'zod';
import type { Deps } from '../../platform/deps';
import { ApiError } from '../../platform/http/api-error';
import { findOrganisation } from '../../people/organisations/operations';

/** Opens the database for one piece of work, and closes it after. */
export type WithDeps = (work: (deps: Deps) => Promise<void>) => Promise<void>;

/** Lets a zod schema check an option, so that commands and routes share their rules. */
export const checkedBy =
  <Output>(schema: z.ZodType<Output>) =>
  (text: string): Output => {
    const parsed = schema.safeParse(text);
    if (parsed.success) return parsed.data;
    throw new InvalidArgumentError(`${parsed.error.issues[0]?.message}.`);
  };

/** Adds a command that acts on the organisation named by `--org`. */
export function organisationCommand(program: Command, name: string, description: string): Command {
  return program
    .command(name)
    .description(description)
    .requiredOption('--org <id>', "the organisation's id, as list-organisations shows it");
}

export function inOrganisation<Options>(
  withDeps: WithDeps,
  work: (deps: Deps, options: Options & { org: string }) => Promise<void>,
) {
  return (options: Options & { org: string }) =>
    withDeps(async (deps) => {
      if (!(await findOrganisation(deps, options.org))) {
        const message = `There is no organisation "${options.org}". See list-organisations.`;
        throw new ApiError('NOT_FOUND', message);
      }
      await work(deps, options);
    });
}
