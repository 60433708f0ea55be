import type { Command } from 'commander';
import { z } from 'zod';
import { createApiKey, listApiKeys, revokeApiKey } from '../../people/api-keys/operations';
import { OPERATOR } from '../../platform/audit/record';
import { nameSchema } from '../../people/members/fields';
import { SCOPES, type Scope } from '../../platform/http/scopes';
import { checkedBy, inOrganisation, organisationCommand, type WithDeps } from './context';

const scopesSchema = z
  .string()
  .transform((text) => text.split(',').map((scope) => scope.trim()))
  .pipe(z.array(z.enum(SCOPES, `Choose from ${SCOPES.join(', ')}`)));

export function addKeyCommands(program: Command, withDeps: WithDeps): void {
  organisationCommand(program, 'create-key', 'create an API key and print it, this once')
    .requiredOption('--name <name>', 'what it is for', checkedBy(nameSchema))
    .option('--scopes <list>', 'separated by commas', checkedBy(scopesSchema), ['tokens:create'])
    .action(
      inOrganisation<{ name: string; scopes: Scope[] }>(withDeps, async (deps, { org, ...key }) => {
        console.log((await createApiKey(deps, OPERATOR, org, key)).secret);
      }),
    );

  organisationCommand(program, 'list-keys', "list an organisation's API keys").action(
    inOrganisation<object>(withDeps, async (deps, { org }) => {
      for (const { id, name, hint, scopes, revokedAt } of await listApiKeys(deps, org)) {
        const status = revokedAt === null ? 'active' : 'revoked';
        console.log([id, name, `ends in ${hint}`, scopes.join(), status].join('\t'));
      }
    }),
  );

  organisationCommand(program, 'revoke-key', 'revoke an API key, and the tokens that it minted')
    .requiredOption('--key <id>', "the key's id, as list-keys shows it")
    .action(
      inOrganisation<{ key: string }>(withDeps, async (deps, { org, key }) => {
        await revokeApiKey(deps, OPERATOR, org, key);
        console.log('The key has been revoked.');
      }),
    );
}
