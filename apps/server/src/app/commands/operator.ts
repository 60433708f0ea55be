import { readFileSync } from 'node:fs';
import { InvalidArgumentError, type Command } from 'commander';
import { z } from 'zod';
import { OPERATOR } from '../../platform/audit/record';
import type { WithDeps } from './context';
import { changeOperator } from '../../people/operator/operations';

function readDetails(path: string): object {
  try {
    // The decoder drops the byte-order mark that some editors write.
    const text = new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(path));
    return z.looseObject({}).parse(JSON.parse(text));
  } catch (error) {
    const reason = error instanceof z.ZodError ? '' : ` (${(error as Error).message})`;
    throw new InvalidArgumentError(`Give a UTF-8 file that holds one JSON object${reason}.`);
  }
}

export function addOperatorCommand(program: Command, withDeps: WithDeps): void {
  program
    .command('set-operator')
    .description('change the details on the public and legal pages, and print them all as JSON')
    .option('--legal-name <name>', 'the company or person that runs this service')
    .option('--postal-address <address>')
    .option('--contact-email <address>')
    .option('--sales-email <address>', 'for quotes; the contact address if empty')
    .option('--privacy-email <address>', 'for data requests; the contact address if empty')
    .option('--phone <number>')
    .option('--terms-version <version>', 'a new one asks everyone to accept the terms again')
    .option('--terms-date <yyyy-mm-dd>', 'the date shown on the legal pages')
    .option('--file <path>', 'JSON as printed, for social links and testimonials', readDetails)
    .action(({ file, ...options }: { file?: object }) =>
      withDeps(async (deps) => {
        const operator = await changeOperator(deps, OPERATOR, { ...file, ...options });
        console.log(JSON.stringify(operator, null, 2));
      }),
    );
}
