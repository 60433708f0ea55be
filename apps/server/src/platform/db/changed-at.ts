import { sql } from 'drizzle-orm';
import { integer } from 'drizzle-orm/sqlite-core';

export const NOW = sql`cast(unixepoch('subsec') * 1000 as integer)`;

/** Set at every insert and update through drizzle, by the database's clock, for changed-since lists. */
export const changedAt = () => integer('changed_at').$onUpdateFn(() => NOW);
