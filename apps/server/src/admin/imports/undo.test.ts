import { DAY_MS } from '@cybershield/core';
import { createHostClient } from '@cybershield/sdk';
import { expect, it } from 'vitest';
import { BASICS, refusal } from '../../../test/support/api';
import { sharedServer } from '../../../test/support/shared-server';
import { importer } from '../../../test/support/staff-lists';
import { resumeImports } from './apply';

const server = await sharedServer();
const list = (size: number) =>
  [
    'Name,Email,Manager',
    ...Array.from(
      { length: size },
      (_, n) => `Person No${n},p${n}@example.com,p${size - 1}@example.com`,
    ),
  ]
    .join('\n')
    .replace(/,[^,]*$/, '');

async function start(size: number) {
  const org = await server.organisation(size + 1);
  const host = createHostClient({ server: server.url, apiKey: org.key.secret });
  const { apply } = importer(server, org);
  await apply(list(size));
  const cutShort = (count: number) =>
    apply(
      'Name,Email\nPerson No0,p0@example.com',
      `deactivateMissing=true&confirmDeactivations=${count}`,
    );
  return { org, cutShort, ...host };
}

it("undoes a cut-short file's deactivations in one step, leaving everyone as they were", async () => {
  const { org, cutShort, members, imports } = await start(250);
  const admin = await org.leader();
  await members.invite({ firstName: 'Ivy', lastName: 'Reid', email: 'ivy@example.com' });
  await admin.post('/organisation/assignments', {
    training: [{ courseId: BASICS }],
    audience: 'everyone',
  });
  const { client } = org.learner({ email: 'p9@example.com' });
  async function everything() {
    const { due } = await client.getProgress();
    const people = [];
    for await (const { id, status, manager } of members.all()) people.push({ id, status, manager });
    return { due, people };
  }
  const before = await everything();
  const { id } = await cutShort(250);

  server.wait(2 * DAY_MS);
  await resumeImports(server.deps);
  expect(await imports.listUndoable()).toMatchObject([{ id, deactivated: 250 }]);
  expect(await imports.undoDeactivations(id)).toEqual({ reactivated: 250 });
  expect(await everything()).toEqual(before);
  expect(await server.auditOf(org.id)).toContain('import.undone');
  expect(await imports.listUndoable()).toEqual([]);
  expect(await refusal(imports.undoDeactivations(id))).toBe('404 NOT_FOUND');
});

it('leaves out those deactivated by hand or deleted, and reactivates nobody without the seats', async () => {
  const { org, cutShort, members, imports } = await start(6);
  const admin = await org.leader();
  const [, early, again, erased] = (await members.list({ search: 'Person' })).rows.map(
    ({ id }) => id,
  );
  await members.deactivate(early!);
  const { id } = await cutShort(4);
  await admin.act('reactivate', [again!]);
  await members.deactivate(again!);
  await members.delete(erased!);

  const save = (n: number) => members.save({ externalId: n, name: 'New Starter' });
  const [starter] = await Promise.all([1, 2, 3, 4, 5].map(save));
  expect(await refusal(imports.undoDeactivations(id))).toBe('409 NO_SEATS');
  await members.deactivate(starter!.id);
  expect(await imports.undoDeactivations(id)).toEqual({ reactivated: 2 });
  const { rows } = await members.list({ status: 'deactivated' });
  expect(rows.map(({ id }) => id).sort()).toEqual([early, again, starter!.id].sort());
});

it("undoes neither another organisation's import nor one over 30 days old", async () => {
  const [ours, theirs] = [await start(2), await start(2)];
  const { id } = await ours.cutShort(1);
  expect(await theirs.imports.listUndoable()).toEqual([]);
  expect(await refusal(theirs.imports.undoDeactivations(id))).toBe('404 NOT_FOUND');
  server.wait(30 * DAY_MS);
  expect(await refusal(ours.imports.undoDeactivations(id))).toBe('404 NOT_FOUND');
});
