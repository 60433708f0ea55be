import { expect, it, onTestFinished } from 'vitest';
import { unpackFixture } from '../../../test/support/releases/fixtures';
import { newInstallation } from '../../../test/support/releases/folders';
import { startServer } from '../../../test/support/server';
import { reading } from '../../platform/files/attach';
import { assignments } from '../../programme/assignments/tables';
import { labelKey } from './labels';
import { members } from './tables';

const DEPARTMENT = 'Tŷ  Gwyn & Straße\u00a0Οδός İş';

it("gives 0.1.0's departments their keys, and its leavers a date that is never too early", async () => {
  const { path, database } = newInstallation();
  const { secretKey } = unpackFixture('0.1.0', database);
  await reading(database, (client) =>
    client.executeMultiple(`
      update members set department = '${DEPARTMENT}';
      update assignments set department = '${DEPARTMENT.toUpperCase()}';
      update members set status = 'deactivated' where name in ('Tom Okafor', 'Morag Bell');
      insert into audit_events (at, type, actor_kind, subject_id, details)
        select value, 'member.deactivated', 'operator', members.id, '{}'
        from members, json_each('[2000, 1000]') where name = 'Tom Okafor'`),
  );
  const upgradedAt = Date.now() - 1000;
  const server = await startServer({ dataDir: path, env: { SECRET_KEY: secretKey } });
  onTestFinished(() => server.stop());
  const { orm } = server.deps.database;

  const people = await orm.select().from(members);
  const keys = [...people, ...(await orm.select().from(assignments))].map(
    (row) => row.departmentKey,
  );
  expect(new Set(keys)).toEqual(new Set([labelKey(DEPARTMENT)]));
  const leftAt = Object.fromEntries(people.map((each) => [each.name, each.leftAt]));
  expect(leftAt['Tom Okafor']).toBe(2000);
  expect(leftAt['Morag Bell']).toBeGreaterThanOrEqual(upgradedAt);
  expect(people.filter((each) => each.status !== 'deactivated' && each.leftAt)).toEqual([]);
});
