import type { SQL } from 'drizzle-orm';
import type { Change } from '../../platform/db/writer';
import type { Deps } from '../../platform/deps';
import type { Email } from '../../platform/mail/layout';
import type { Member } from '../../people/members/tables';
import type { ProgrammeNow } from '../settings/settings';

/** One reason to write to someone. It looks only at the current state, so downtime builds no backlog. */
export interface Reason {
  /** Whether the row of `members` at hand is owed this message. */
  isOwed(deps: Deps, programme: ProgrammeNow): SQL;
  /** The message, and the changes that record it as sent. */
  compose(
    deps: Deps,
    programme: ProgrammeNow,
    member: Member,
  ): Promise<{ content: Email; changes: Change[] }>;
}
