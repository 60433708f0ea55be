import type { BrandSettings } from '@cybershield/core';
import { blob, integer, primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { organisationId } from '../organisations/tables';

export const brands = sqliteTable('brands', {
  organisationId: organisationId().primaryKey(),
  settings: text('settings', { mode: 'json' }).$type<BrandSettings>().notNull(),
});

/** An organisation keeps at most two: the one in its brand, and the latest to be uploaded. */
export const logos = sqliteTable(
  'logos',
  {
    /** The hash of the file and its copy for print. */
    id: text('id').notNull(),
    organisationId: organisationId(),
    type: text('type').notNull(),
    width: integer('width').notNull(),
    height: integer('height').notNull(),
    backdrop: text('backdrop').notNull(),
    // Last, so that reading the columns above never has to pass over them.
    print: blob('print', { mode: 'buffer' }).notNull(),
    file: blob('file', { mode: 'buffer' }).notNull(),
  },
  (table) => [primaryKey({ columns: [table.id, table.organisationId] })],
);
