import { sqliteTable } from 'drizzle-orm/sqlite-core';
import { accountId } from '../../people/accounts/tables';

/** The accounts with no active membership, kept by triggers. */
export const loneAccounts = sqliteTable('lone_accounts', { accountId: accountId().primaryKey() });
