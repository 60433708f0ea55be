import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { eq } from 'drizzle-orm';
import { expect, it, vi } from 'vitest';
import { OPERATOR } from '../../platform/audit/record';
import { auditEvents } from '../../platform/audit/tables';
import { sharedServer } from '../../../test/support/shared-server';
import { addOperatorCommand } from '../../app/commands/operator';
import { changeOperator, readOperator } from './operations';

const { deps, dataDir } = await sharedServer();
const untouched = await readOperator(deps);

const change = (details: unknown) => changeOperator(deps, OPERATOR, details);
const events = () =>
  deps.database.orm.select().from(auditEvents).where(eq(auditEvents.type, 'operator.changed'));

/** Runs `set-operator`, and gives what it printed. */
async function setOperator(...args: string[]): Promise<unknown> {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  const program = new Command().exitOverride().configureOutput({ writeErr() {} });
  addOperatorCommand(program, (work) => work(deps));
  try {
    await program.parseAsync(['set-operator', ...args], { from: 'user' });
    return JSON.parse(log.mock.lastCall![0]);
  } finally {
    log.mockRestore();
  }
}

it('starts with no details, on version 1 of the terms', () => {
  expect(untouched).toMatchObject({ legalName: '', testimonials: [], termsVersion: '1' });
});

it('keeps both of two changes made at once, and audits each', async () => {
  const before = (await events()).length;
  await Promise.all([change({ legalName: " O'Brien & 李 Ltd " }), change({ termsVersion: '2' })]);
  expect(await readOperator(deps)).toMatchObject({
    legalName: "O'Brien & 李 Ltd",
    termsVersion: '2',
  });
  expect((await events()).slice(before).map(({ details }) => details)).toEqual([
    { fields: ['legalName'] },
    { fields: ['termsVersion'], termsVersion: '2' },
  ]);
});

it('clears a text or a list that is given empty', async () => {
  await change({ phone: '020 7946 0000', testimonials: [{ quote: 'Good.', name: 'Sam' }] });
  const cleared = { phone: '', testimonials: [] };
  expect(await change(cleared)).toMatchObject(cleared);
});

it.each([
  [{ salesEmail: 'sales' }, 'salesEmail: Give an email address'],
  [{ phone: 'ring us' }, 'phone: Give a number'],
  [{ termsVersion: ' ' }, 'termsVersion: This cannot be empty'],
  [{ termsDate: '2027-02-30' }, 'termsDate: Give a date'],
  [{ socialLinks: [{ label: 'Blog', url: 'javascript:alert(1)' }] }, 'socialLinks.0.url: Give a'],
  [{ legalname: 'Typo Ltd' }, 'legalname'],
])('refuses %j, and changes nothing', async (details, message) => {
  const before = [await readOperator(deps), await events()];
  await expect(change({ postalAddress: 'Elsewhere', ...details })).rejects.toThrow(message);
  expect([await readOperator(deps), await events()]).toEqual(before);
});

it('takes back from a file what the command printed, with options on top', async () => {
  const file = join(dataDir, 'operator.json');
  const socialLinks = [{ label: 'Blog', url: 'https://example.com/blog' }];
  const edited = { ...((await setOperator()) as object), socialLinks };
  writeFileSync(file, `\uFEFF${JSON.stringify(edited)}`);
  expect(await setOperator('--file', file, '--sales-email', 'sales@example.com')).toEqual({
    ...edited,
    salesEmail: 'sales@example.com',
  });

  for (const text of ['{', '[]']) {
    writeFileSync(file, text);
    await expect(setOperator('--file', file)).rejects.toThrow('holds one JSON object');
  }
});
