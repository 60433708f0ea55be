import type { SQL } from 'drizzle-orm';
import type { Deps } from '../../platform/deps';
import type { LearnerActor } from '../access/actor';

type ClaimSql<Claims> = (claim: keyof Claims & string) => SQL;

/** Whatever mints learner tokens. A token names its source's row, and ends when that does. */
export interface TokenSource<Claims, Found> {
  /** The claim that only this source's tokens hold. */
  claim: string;
  /** Where that is not the usual 15 minutes. */
  lifeMs?: number;
  /** The SQL for the member's id. */
  memberId(claim: ClaimSql<Claims>): SQL;
  /** A query for one JSON object. It runs inside the query that reads the member. */
  select(claim: ClaimSql<Claims>): SQL;
  /** Throws if the source has ended. It may narrow what the learner can reach. */
  admit(
    deps: Deps,
    learner: LearnerActor,
    found: Found | null,
    claims: Claims,
  ): LearnerActor | Promise<LearnerActor>;
}

/** A source whose claims and row are not known here. */
export type AnyTokenSource = TokenSource<never, unknown>;

/** A fact that is read with the learner, so that a listener can tell it has nothing to look up. */
export interface LearnerFlag {
  name: string;
  /** A condition on the row of `members` at hand. */
  condition: SQL;
}
