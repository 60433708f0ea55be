import { addDays } from '@cybershield/core';
import { tzScan } from '@date-fns/tz';
import { sql, type SQL } from 'drizzle-orm';
import { timeOn, type Day } from './calendar';

/** Outside these years, the nearest offset within them is used. */
const YEARS = { before: 1, after: 5 };

const offsetTables = new Map<string, string>();

/** A `case` that gives how far midnight on `day` is from midnight in UTC. */
function offsetTable(timeZone: string, year: number): string {
  const offsetOn = (day: Day) => timeOn(day, 0, timeZone) - Date.parse(day);
  const first = `${year - YEARS.before}-01-01`;
  const years = { start: new Date(first), end: new Date(`${year + YEARS.after}-12-31`) };
  let offset = offsetOn(first);
  const cases = [`when day < '${first}' then ${offset}`];
  for (const { date } of tzScan(timeZone, years)) {
    for (const days of [-1, 0, 1, 2]) {
      const day = addDays(date.toISOString().slice(0, 10), days);
      if (offsetOn(day) === offset) continue;
      cases.push(`when day < '${day}' then ${offset}`);
      offset = offsetOn(day);
    }
  }
  return `case ${cases.join(' ')} else ${offset} end`;
}

/** `timeOn` and `endOf` for days that only the database knows, since they are written in the same commit. */
export function daysInSql({ timeZone, today }: { timeZone: string; today: Day }) {
  const year = Number(today.slice(0, 4));
  const key = `${timeZone} ${year}`;
  const table = offsetTables.get(key) ?? offsetTable(timeZone, year);
  offsetTables.set(key, table);
  const startOf = (day: SQL) =>
    sql`(select unixepoch(day) * 1000 + ${sql.raw(table)} from (select ${day} as day))`;
  return { startOf, endOf: (day: SQL) => startOf(sql`date(${day}, '+1 day')`) };
}
