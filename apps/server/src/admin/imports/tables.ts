import {
  index,
  integer,
  primaryKey,
  sqliteTable,
  text,
  uniqueIndex,
} from 'drizzle-orm/sqlite-core';
import type { Author } from '../../platform/audit/record';
import { memberId } from '../../people/members/tables';
import { organisationId } from '../../people/organisations/tables';
import type { Batch, ListChange, TeamReset, Values } from './batch-shape';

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

/** Whom each import added, and what it changed, for as long as that can be undone. */
export const importChanges = sqliteTable(
  'import_changes',
  {
    memberId: memberId(),
    organisationId: organisationId(),
    importId: text('import_id').notNull(),
    at: integer('at').notNull(),
    /** The values that it replaced and gave. Null for someone whom it added. */
    edit: text('edit', { mode: 'json' }).$type<{
      was: Values;
      now: Values;
      groupIds?: ListChange;
      teamReset?: TeamReset;
    }>(),
  },
  (table) => [
    index('import_changes_by_import').on(table.organisationId, table.importId),
    index('import_changes_by_member').on(table.memberId),
  ],
);

/** What an organisation has said about its staff lists. */
export const importChoices = sqliteTable(
  'import_choices',
  {
    id: text('id').primaryKey(),
    organisationId: organisationId(),
    kind: text('kind', { enum: ['heading', 'status', 'dates'] }).notNull(),
    /** A heading in lower case, or a status word's keyed hash, since the word may be health data. */
    key: text('key').notNull(),
    /** Only a heading has one: itself, as it was written. */
    label: text('label'),
    meaning: text('meaning').notNull(),
    chosenAt: integer('chosen_at').notNull(),
  },
  (table) => [uniqueIndex('import_choices_by_key').on(table.organisationId, table.kind, table.key)],
);
