// What the server enforces, and the console's forms foresee.

export const IMPORT_LIMITS = { rows: 100_000, megabytes: 20, undoDays: 30 };

/** The fields of a staff list that several of its columns may hold. */
export const REPEATABLE_COLUMNS = ['manager', 'directoryId', 'endsOn', 'status', 'blocked'];

/** Three years. */
export const FURTHEST_DUE_DAYS = 1096;

export const FAILURES_BEFORE_CAPTCHA = 2;

/** Sign-in cards in one PDF. */
export const MOST_CARDS = 500;
