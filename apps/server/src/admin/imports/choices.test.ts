import { createHostClient } from '@cybershield/sdk';
import { expect, it } from 'vitest';
import { refusal } from '../../../test/support/api';
import { sharedServer } from '../../../test/support/shared-server';
import { importer } from '../../../test/support/staff-lists';

const server = await sharedServer();

async function start() {
  const org = await server.organisation(20);
  const { imports } = createHostClient({ server: server.url, apiKey: org.key.secret });
  return { org, imports, ...importer(server, org) };
}

const FILE = `Pwy,Rhif,Locker,Team,Division,Status,Start date
Ada Reid,1,9,Nights,Care,Zed,13/04/2021
Bea Roe,2,8,Days,Care,Active,04/13/2021
Cal Fox,3,7,Days,Care,Active,03/04/2021`;
const COLUMNS = 'columns=fullName,staffNumber,,,department,status,startsOn';

async function answered() {
  const started = await start();
  const asked = await started.preview(FILE, `${COLUMNS}&dateOrder=month-first`);
  const answers = `${COLUMNS}&dateOrder=month-first&statuses=${asked.statusWords[0].key}:away`;
  return { ...started, asked, answers };
}

it('asks about unknown headings, mixed dates and unknown words, and remembers once applied', async () => {
  const { org, asked, answers, preview, apply } = await answered();
  const first = await preview(FILE);
  expect(first.doubts.map(({ column }: { column: number }) => column)).toEqual([0, 1, 2]);
  expect(first.problems.at(-1).message).toMatch(/Some dates are day first/);
  expect(asked).toMatchObject({
    statusWords: [{ word: 'Zed', meaning: null, rows: 1 }, { meaning: 'at-work' }],
    problems: [{ line: 2, message: expect.stringContaining('"Zed" is not known') }],
  });
  await preview(FILE, answers);
  expect(await preview(FILE)).toEqual(first);

  expect((await apply(FILE, answers)).counts).toMatchObject({ add: 3, away: 1 });
  const next = await preview(FILE.replace('Zed', 'ZED'));
  expect(next).toMatchObject({
    counts: { none: 3, fault: 0 },
    rows: [
      { department: 'Care', isAway: true, startsOn: '2021-04-13' },
      { startsOn: '2021-04-13' },
      { startsOn: '2021-03-04' },
    ],
  });
  expect(next.columns).not.toContainEqual(expect.objectContaining({ isUnknown: true }));
  expect(await server.auditOf(org.id)).toContain('import.choices-saved');
  // Choosing one column for a field does not rule out another in a list that has only that one.
  expect(
    (await preview('Pwy,Rhif,Team,Start date\nDee Day,4,Nights,03/04/2021')).rows,
  ).toMatchObject([{ department: 'Nights', startsOn: '2021-04-03' }]);
});

it('lists, changes and forgets choices, for their own organisation alone', async () => {
  const [{ answers, imports, preview, apply }, other] = [await answered(), await start()];
  await apply(FILE, answers);
  const choices = await imports.listChoices();
  expect(
    choices.map(({ kind, heading, meaning }) => `${heading ?? kind} ${meaning}`).sort(),
  ).toEqual([
    ...['Division department', 'Locker left-out', 'Pwy fullName', 'Rhif staffNumber'],
    ...['dates month-first', 'status away'],
  ]);
  const { id } = choices.find(({ kind }) => kind === 'status')!;
  expect(await other.imports.listChoices()).toEqual([]);
  expect(await refusal(other.imports.changeChoice(id, { meaning: 'left' }))).toBe('404 NOT_FOUND');
  expect(await refusal(other.imports.forgetChoice(id))).toBe('404 NOT_FOUND');
  expect(await refusal(imports.changeChoice(id, { meaning: 'email' }))).toBe('400 INVALID_REQUEST');

  await imports.changeChoice(id, { meaning: 'left' });
  expect((await preview(FILE)).missing).toMatchObject([{ name: 'Ada Reid' }]);
  await imports.forgetChoice(id);
  expect((await preview(FILE)).problems).toMatchObject([{ line: 2 }]);
});
