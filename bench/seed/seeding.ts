export const DAY_MS = 86_400_000;

export interface Seeding {
  /** Runs a statement on the database file, in the seed's one transaction. */
  run: (sql: string, ...args: unknown[]) => void;
  now: number;
  organisationId: string;
  size: number;
  /** The manager whom they are all beneath. */
  topId: string;
  /** How many of them stand at the start of all six Basics quizzes. */
  atQuiz: number;
}

/** Random, and as long as the product's ids. */
export const NEW_ID = 'lower(hex(randomblob(18)))';
