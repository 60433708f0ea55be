import { fileURLToPath } from 'node:url';
import Sqlite from 'libsql';

/** Large, and written only at the start. */
const FIXED = ['module_versions'];
const UUID = '________-____-____-____-____________';
const SESSION_ID_LENGTH = 32;

/** A second connection to a server's database, to read it whole and to put it back as it was. */
export function openSnapshot(databaseUrl: string) {
  const database = new Sqlite(fileURLToPath(databaseUrl), { timeout: 10_000 });
  const column = (sql: string) => database.prepare(sql).raw().all().flat() as string[];
  const tables = column(
    "select name from pragma_table_list where type = 'table' and name not like 'sqlite%'",
  )
    .filter((name) => !FIXED.includes(name))
    .map((name) => ({ name, columns: column(`select name from pragma_table_info('${name}')`) }));
  const listed = (columns: string[]) => columns.map((name) => `"${name}"`).join();
  const triggers = database
    .prepare(
      `select name, tbl_name as "on", sql from sqlite_schema where type = 'trigger' order by rowid`,
    )
    .all() as { name: string; on: string; sql: string }[];
  const version = database.prepare('pragma data_version').raw();
  database.exec("pragma foreign_keys=OFF; pragma synchronous=OFF; attach ':memory:' as kept");

  return {
    /** It changes whenever the server commits. */
    version: () => version.all().flat()[0],

    /** The ids in each table, oldest first. */
    ids: (): Record<string, string[]> =>
      Object.fromEntries(
        tables
          .filter(({ columns }) => columns.includes('id'))
          .map(({ name }) => [
            name,
            column(
              `select id from "${name}" where id like '%${UUID}' or length(id) = ${SESSION_ID_LENGTH} order by rowid`,
            ),
          ]),
      ),

    /** Gives a reader of every row that has one of these ids, or refers to one. */
    watch(ids: string[]): () => string[] {
      database.exec('create table kept.watched (id text primary key)');
      database
        .prepare('insert or ignore into watched select value from json_each(?)')
        .run([JSON.stringify(ids)]);
      const selects = tables.flatMap(({ name, columns }) => {
        const keys = columns.filter((each) => /(^|_)id$/.test(each));
        const row = columns.map((each) => `quote("${each}")`).join(` || ' ' || `);
        const where = keys.map((key) => `"${key}" in watched`).join(' or ');
        return where ? [`select '${name} ' || ${row} from main."${name}" where ${where}`] : [];
      });
      const rows = database.prepare(selects.join(' union all ')).raw();
      return () => rows.all().flat() as string[];
    },

    /** Copies every table, and gives a function that puts back those that have changed since. */
    keep(): () => void {
      const checks = tables.map(({ name, columns }) => {
        const [now, kept] = [`select ${listed(columns)} from main."${name}"`, `kept."${name}"`];
        database.exec(`create table ${kept} as ${now}`);
        return `select '${name}' where exists (${now} except select * from ${kept})
          or (select count(*) from main."${name}") <> (select count(*) from ${kept})`;
      });
      const findChanged = database.prepare(checks.join(' union all ')).raw();
      return () => {
        const changed = findChanged.all().flat();
        const inTheWay = triggers.filter(({ on }) => changed.includes(on));
        const statements = [
          'begin immediate',
          ...inTheWay.map(({ name }) => `drop trigger "${name}"`),
          ...tables
            .filter(({ name }) => changed.includes(name))
            .flatMap(({ name, columns }) => [
              `delete from main."${name}"`,
              `insert into main."${name}" (${listed(columns)}) select * from kept."${name}"`,
            ]),
          ...inTheWay.map(({ sql }) => sql),
          'commit',
        ];
        database.exec(statements.join(';'));
      };
    },
    close: () => void database.close(),
  };
}
