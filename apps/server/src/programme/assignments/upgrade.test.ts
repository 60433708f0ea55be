import { pathToFileURL } from 'node:url';
import { createClient } from '@libsql/client';
import { expect, it, onTestFinished } from 'vitest';
import { openDatabase } from '../../platform/db/database';
import { unpackFixture } from '../../../test/support/releases/fixtures';
import { MIGRATIONS, newInstallation } from '../../../test/support/releases/folders';
import { startServer } from '../../../test/support/server';
import { repairRequirements } from './repair';
import { requirements } from './tables';

it("joins the duties by which release 0.1.0 counted a returner's completion again", async () => {
  const { database: file } = newInstallation();
  unpackFixture('0.1.0', file);
  const url = pathToFileURL(file).href;
  const old = createClient({ url });
  await old.executeMultiple(`
    delete from duties where id <> (select min(id) from duties);
    update duties set id = 1, completed_at = assigned_at + 1, closed_at = assigned_at + 2, closed_because = 'left';
    insert into duties select column1, organisation_id, assignment_id, member_id, course_id,
      assigned_at + column1 * 10, '2099-01-01', '2099-02-01', due_at + column1, true, completed_modules, completed_at,
      assigned_at + column2, column3, null, false, member_name, department, manager_id
    from duties, (values (2, 25, 'left'), (3, null, null))`);
  old.close();

  const database = await openDatabase({ url }, MIGRATIONS);
  const [first, ...later] = await database.orm.select().from(requirements).orderBy(requirements.id);
  await database.close();
  const { assignedOn, dueOn, dueAt } = first!;
  expect(later).toMatchObject(
    [1, 2].map((continuesId) => ({ continuesId, assignedOn, dueOn, dueAt })),
  );
});

it('keeps the date of a campaign that release 0.1.0 gave to a later joiner', async () => {
  const { path, database: file } = newInstallation();
  const known = unpackFixture('0.1.0', file);
  const old = createClient({ url: pathToFileURL(file).href });
  const dueAt = Date.parse('2063-02-01');
  await old.executeMultiple(`
    update assignments set due_on = '2063-01-31', created_on = '2060-01-01';
    update duties set due_on = '2063-01-31', due_at = ${dueAt} where closed_at is null`);
  old.close();

  const server = await startServer({ dataDir: path, env: { SECRET_KEY: known.secretKey } });
  onTestFinished(server.stop);
  server.wait(known.now - server.deps.clock());
  const read = () => server.deps.database.orm.select().from(requirements);
  const before = await read();
  await repairRequirements(server.deps);
  expect(before.at(-1)).toMatchObject({ dueAt, closedAt: null, completedAt: null });
  expect(await read()).toEqual(before);
});
