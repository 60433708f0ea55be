import { pathToFileURL } from 'node:url';
import { createClient } from '@libsql/client';
import { expect, it } from 'vitest';
import { openDatabase } from '../../platform/db/database';
import { unpackFixture } from '../../../test/support/releases/fixtures';
import { MIGRATIONS, newInstallation } from '../../../test/support/releases/folders';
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
