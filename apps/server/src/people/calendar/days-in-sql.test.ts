import { addDays } from '@cybershield/core';
import { sql } from 'drizzle-orm';
import { expect, it } from 'vitest';
import { sharedServer } from '../../../test/support/shared-server';
import { endOf } from './calendar';
import { daysInSql } from './days-in-sql';

const { orm } = (await sharedServer()).deps.database;

// Santiago's clocks change at midnight, and Lord Howe's by half an hour.
it.each(['Europe/London', 'America/Santiago', 'Australia/Lord_Howe', 'Asia/Tokyo'])(
  'ends each day of a leap year when the calendar does, in %s',
  async (timeZone) => {
    const days = Array.from({ length: 366 }, (_, n) => addDays('2028-01-01', n));
    const end = daysInSql({ timeZone, today: '2027-06-01' }).endOf(sql`value`);
    const rows = await orm.values(sql`select ${end} from json_each(${JSON.stringify(days)})`);
    expect(rows.map((row) => row[0])).toEqual(days.map((day) => endOf(day, timeZone)));
  },
);
