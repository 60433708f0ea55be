import { pathToFileURL } from 'node:url';
import { createClient } from '@libsql/client';
import { expect, it, onTestFinished } from 'vitest';
import { BASICS } from '../../../test/support/api';
import { unpackFixture } from '../../../test/support/releases/fixtures';
import { newInstallation } from '../../../test/support/releases/folders';
import { startServer } from '../../../test/support/server';
import { queueReminders } from '../../programme/reminders/send';
import { printLists } from '../../programme/reminders/tables';
import { readAutoResets } from '../../programme/resets/settings';
import { programmes } from '../../programme/settings/tables';
import { members } from '../members/tables';
import { beneath } from './tree';

it("opens release 0.1.0's teams and intervals as they were, and starts no mail to managers", async () => {
  const { path, database: file } = newInstallation();
  const known = unpackFixture('0.1.0', file);
  const old = createClient({ url: pathToFileURL(file).href });
  await old.executeMultiple(`
    update members set email = null where name = 'Tom Okafor';
    update duties set reminded_on = null;
    delete from course_resets;
    insert into team_resets select id, '3months', false from members where name = 'Morag Bell'`);
  const { rows: before } = await old.execute('select id, manager_id from members order by id');
  old.close();

  const server = await startServer({ dataDir: path, env: { SECRET_KEY: known.secretKey } });
  onTestFinished(() => server.stop());
  const { deps } = server;
  const { orm } = deps.database;
  const after = await orm.select().from(members).orderBy(members.id);
  expect(after.map(({ id, managerId }) => [id, managerId])).toEqual(
    before.map((row) => [row.id, row.manager_id]),
  );
  const idOf = (name: string) => after.find((member) => member.name === name)!.id;
  const team = await orm
    .select()
    .from(members)
    .where(beneath(idOf('Morag Bell')))
    .orderBy(members.name);
  expect(team.map(({ name }) => name)).toEqual([known.learner.name, 'Tom Okafor']);
  const intervalOf = async (name: string) =>
    (await readAutoResets(deps, idOf(name)))(BASICS).interval;
  expect(await Promise.all(['Morag Bell', 'Tom Okafor', 'Ada Reid'].map(intervalOf))).toEqual([
    '12months',
    '3months',
    '6months',
  ]);

  server.wait(known.now - deps.clock());
  await queueReminders(deps);
  expect(await orm.$count(printLists)).toBe(0);
  await orm.update(programmes).set({ forwardsReminders: true });
  await queueReminders(deps);
  expect(await orm.select().from(printLists)).toMatchObject([{ memberId: idOf('Morag Bell') }]);
});
