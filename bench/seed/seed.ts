import { join } from 'node:path';
import Sqlite from 'libsql';
import { startServer } from '../../apps/server/test/support/server';
import { seedGroups } from './groups';
import { seedCourses, seedModules, seedTrail } from './learning';
import { seedPeople } from './people';

/** Filling these is far quicker with their indexes built afterwards. */
const LARGE_TABLES = `('audit_events', 'module_records', 'certificates', 'duties', 'refreshers')`;

function fill(
  file: string,
  organisationId: string,
  { managerId, topId }: Record<'managerId' | 'topId', string>,
  size: number,
  atQuiz: number,
): string[] {
  const database = new Sqlite(file);
  database.exec(`pragma journal_mode=OFF; pragma synchronous=OFF; pragma foreign_keys=OFF;
    pragma cache_size=-1000000; begin`);
  const run = (sql: string, ...args: unknown[]) => void database.prepare(sql).run(args);
  const indexes = database
    .prepare(
      `select name, sql from sqlite_schema where type = 'index' and sql is not null and tbl_name in ${LARGE_TABLES}`,
    )
    .all() as { name: string; sql: string }[];
  for (const { name } of indexes) run(`drop index ${name}`);
  const seeding = { run, now: Date.now(), organisationId, size, atQuiz, topId };
  const names = seedPeople(seeding);
  for (const step of [seedModules, seedCourses, seedTrail, seedGroups]) step(seeding);
  for (const { sql } of indexes) run(sql);
  // Reminders go only in working hours, so the figures would depend on the time of day.
  run(
    `insert or replace into programmes (organisation_id, time_zone, sends_reminders, sends_digests, refresher_pace, hides_checklist)
      values (?, 'Europe/London', false, false, 'spaced', false)`,
    organisationId,
  );
  run(
    `update members set manager_id = '${managerId}' where id in (select id from people where not isManager limit 50)`,
  );
  run(`update members set manager_id = '${topId}' where id = '${managerId}'`);
  database.exec('commit; pragma shrink_memory; pragma journal_mode=WAL');
  database.close();
  return names;
}

/**
 * Makes a production database with one organisation of `size` members, and signs in its admin, the
 * manager of a team, the manager of them all and a quinl. Their cookies work on any server that then opens it.
 */
export async function seedDatabase(dataDir: string, size: number, atQuiz: number) {
  const server = await startServer({ dataDir });
  const organisation = await server.organisation(size + 20_000);
  const [admin, manager] = [await organisation.leader(), await organisation.leader('manager')];
  const top = await organisation.leader('manager');
  const quinl = await (await server.account({ role: 'quinl' })).signedIn();
  await server.stop();
  const names = fill(
    join(dataDir, 'cybershield.db'),
    organisation.id,
    { managerId: manager.id, topId: top.id },
    size,
    atQuiz,
  );
  const as = (browser: { cookie(): string }) => ({ Cookie: browser.cookie() });
  return {
    ...{ dataDir, size, atQuiz, names, organisationId: organisation.id },
    callers: {
      ...{ admin: as(admin), manager: as(manager), top: as(top), quinl: as(quinl) },
      key: { Authorization: `Bearer ${organisation.key.secret}` },
    },
  };
}
export type Seeded = Awaited<ReturnType<typeof seedDatabase>>;
