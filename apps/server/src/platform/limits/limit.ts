import { and, eq, sql } from 'drizzle-orm';
import { auditEvent, type AuditSubject, type Author } from '../audit/record';
import type { Change } from '../db/writer';
import type { Deps } from '../deps';
import { ApiError } from '../http/api-error';
import { keyedHash } from '../secrets/cipher';
import { networkOf } from './network';
import { rateLimits } from './tables';

interface Rule {
  /** Names the count, and the audit event `<name>.blocked`. */
  name: string;
  minutes: number;
  /** Tries for one person from one IP address. */
  each?: number;
  /** Tries from one IP address, which a whole office may share. */
  perAddress?: number;
  /** Tries for one person from anywhere. */
  perPerson: number;
}

async function countOne({ database, clock }: Deps, key: Key, minutes: number) {
  const now = clock();
  const resetsAt = now + minutes * 60_000;
  const isOver = sql`${rateLimits.resetsAt} <= ${now}`;
  return database.orm
    .insert(rateLimits)
    .values({ ...key, count: 1, resetsAt })
    .onConflictDoUpdate({
      target: [rateLimits.subject, rateLimits.address],
      set: {
        count: sql`iif(${isOver}, 1, ${rateLimits.count} + 1)`,
        resetsAt: sql`iif(${isOver}, ${resetsAt}, ${rateLimits.resetsAt})`,
      },
    })
    .returning()
    .get();
}

type Key = Pick<typeof rateLimits.$inferSelect, 'subject' | 'address'>;
const isRow = ({ subject, address }: Key) =>
  and(eq(rateLimits.subject, subject), eq(rateLimits.address, address));

/** Whether this is the first use of something that works once, and lasts at most `minutes`. */
export async function isFirstUse(deps: Deps, id: string, minutes: number): Promise<boolean> {
  return (await countOne(deps, { subject: id, address: '' }, minutes)).count === 1;
}

/** A limit kept in the database, so that it holds across restarts and processes. */
export function defineLimit({ name, minutes, each, perAddress, perPerson }: Rule) {
  const subjectOf = ({ settings }: Deps, person: string) =>
    keyedHash(settings.secretKey, name, person);

  return {
    /**
     * Counts a try before it is made, so that a burst cannot outrun the count, and refuses one past
     * the limit. The narrowest count comes first: a refused stranger uses up nobody else's tries.
     */
    async take(deps: Deps, author: Author, person: string, about: AuditSubject) {
      const { orm, write } = deps.database;
      const subject = subjectOf(deps, person);
      const address = networkOf(author.address ?? '');
      const counts = [
        { most: each, key: { subject, address } },
        { most: perAddress, key: { subject: name, address } },
        { most: perPerson, key: { subject, address: '' } },
      ].flatMap(({ most, key }) => (most ? [{ most, key }] : []));

      const tries: number[] = [];
      for (const { most, key } of counts) {
        const { count, resetsAt } = await countOne(deps, key, minutes);
        tries.push(count);
        if (count <= most) continue;
        // Only the first refusal is recorded, or anyone could fill the audit table.
        if (count === most + 1) {
          await write([auditEvent(deps, author, { type: `${name}.blocked`, ...about })]);
        }
        const seconds = Math.ceil((resetsAt - deps.clock()) / 1000);
        const wait = seconds > 60 ? `${Math.ceil(seconds / 60)} minutes` : 'a minute';
        throw new ApiError('RATE_LIMITED', `Too many attempts. Try again in ${wait}.`, seconds);
      }

      const lower = ({ key }: { key: Key }): Change =>
        orm
          .update(rateLimits)
          .set({ count: sql`max(${rateLimits.count} - 1, 0)` })
          .where(isRow(key));
      const [narrowest, ...wider] = counts;
      return {
        /** Which try this is, by the narrowest count. */
        number: tries[0] ?? 1,
        /** For a try that was never made. */
        refund: () => counts.map(lower),
        /** For a try that succeeded: it does not count, and nor do this person's slips before it. */
        forgive: (): Change[] => [
          ...(narrowest ? [orm.delete(rateLimits).where(isRow(narrowest.key))] : []),
          ...wider.map(lower),
        ],
      };
    },

    /** Clears a person's counts at every address. */
    clear: (deps: Deps, person: string): Change =>
      deps.database.orm.delete(rateLimits).where(eq(rateLimits.subject, subjectOf(deps, person))),
  };
}
