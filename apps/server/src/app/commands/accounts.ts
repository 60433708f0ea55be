import { accountEmailSchema, namesSchema, type Names } from '@cybershield/core';
import type { Command } from 'commander';
import { createQuinl } from '../../people/accounts/create-quinl';
import { findByEmail } from '../../people/accounts/find';
import { OPERATOR } from '../../platform/audit/record';
import { ApiError } from '../../platform/http/api-error';
import { resetMfa } from '../../people/mfa/operations';
import { requireSameSecretKey } from '../../platform/secrets/secret-key';
import { adoptSecretKey } from '../maintenance/adopt-secret-key';
import { checkedBy, type WithDeps } from './context';

const email = checkedBy(accountEmailSchema);

export function addAccountCommands(program: Command, withDeps: WithDeps): void {
  program
    .command('create-quinl')
    .description("create one of the provider's own administrators, and print a temporary password")
    .requiredOption('--email <address>', 'what they will sign in with', email)
    .requiredOption(
      '--first-name <name>',
      'their first name',
      checkedBy(namesSchema.shape.firstName),
    )
    .requiredOption('--last-name <name>', 'their last name', checkedBy(namesSchema.shape.lastName))
    .action((person: Names & { email: string }) =>
      withDeps(async (deps) => {
        const password = await createQuinl(deps, OPERATOR, person);
        console.log(`Log in at ${deps.settings.baseUrl}/login as ${person.email}.`);
        console.log(`Temporary password: ${password}`);
      }),
    );

  program
    .command('reset-mfa')
    .description("remove someone's authenticator app and recovery codes, and sign them out")
    .requiredOption('--email <address>', 'what they sign in with', email)
    .action((options: { email: string }) =>
      withDeps(async (deps) => {
        // Under another key, the server could not read the e-mail that tells the owner.
        await requireSameSecretKey(deps);
        const user = await findByEmail(deps, options.email);
        if (!user) throw new ApiError('NOT_FOUND', `No account has the address ${options.email}.`);
        await resetMfa(deps, OPERATOR, user);
        console.log(`${user.account.name} can now log in and set up MFA again.`);
      }),
    );

  program
    .command('adopt-secret-key')
    .summary('switch the database to the SECRET_KEY now set')
    .description(
      'Switch the database to the SECRET_KEY now set, when the earlier one is lost or has leaked. ' +
        'Sign-in cards must be printed again. ' +
        'Everyone is signed out and must set up MFA again. Unsent mail is discarded, and e-mailed ' +
        'links stop working. Passwords, API keys and training records are kept.',
    )
    .requiredOption('--confirm', 'go ahead')
    .action(() =>
      withDeps(async (deps) => {
        const adopted = (await adoptSecretKey(deps)) === 'adopted';
        console.log(adopted ? 'The new key is in use.' : 'This key is already the one in use.');
      }),
    );
}
