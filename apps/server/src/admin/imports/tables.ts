import { index, integer, primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import type { Author } from '../../platform/audit/record';
import { memberId } from '../../people/members/tables';
import { organisationId } from '../../people/organisations/tables';
import type { Batch } from './batch-shape';

export const imports = sqliteTable(
  'imports',
  {
    id: text('id').primaryKey(),
    organisationId: organisationId(),
    author: text('author', { mode: 'json' }).$type<Author>().notNull(),
    /** Until `live`, it has changed nothing. From then on it will be finished, even after a crash. */
    state: text('state', { enum: ['staging', 'live', 'done'] }).notNull(),
    total: integer('total').notNull(),
    done: integer('done').notNull(),
    /** The seats that the rest of a live import will take, or if negative will free. */
    seatsHeld: integer('seats_held').notNull(),
    touchedAt: integer('touched_at').notNull(),
  },
  (table) => [index('imports_by_organisation').on(table.organisationId)],
);

/** What an import has yet to do. Each is deleted in the commit that applies it. */
export const importBatches = sqliteTable(
  'import_batches',
  {
    importId: text('import_id')
      .notNull()
      .references(() => imports.id, { onDelete: 'cascade' }),
    number: integer('number').notNull(),
    batch: text('batch', { mode: 'json' }).$type<Batch>().notNull(),
  },
  (table) => [primaryKey({ columns: [table.importId, table.number] })],
);

/** Whom each import deactivated. A trigger removes a member's row when they are reactivated in any way. */
export const importLeavers = sqliteTable(
  'import_leavers',
  {
    memberId: memberId().primaryKey(),
    organisationId: organisationId(),
    /** No foreign key, since an import's own row is deleted after an hour. */
    importId: text('import_id').notNull(),
    at: integer('at').notNull(),
  },
  (table) => [index('import_leavers_by_import').on(table.organisationId, table.importId)],
);
