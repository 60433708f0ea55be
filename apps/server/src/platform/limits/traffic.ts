import type { Settings } from '../config/settings';
import { ApiError } from '../http/api-error';
import { perMinute } from './per-minute';
import { refusalCounter } from './refusals';
import { semaphore } from './semaphore';

/** What the limits need to know of whoever a guard let in. */
export interface Caller {
  kind?: string;
  id?: string | null;
  organisationId?: string;
}

/** The part of a process's places that one organisation or address may fill. */
const SHARE = 0.4;

/** One process's limits on all requests, so that nobody can starve the others. */
export function createTraffic({ limits }: Settings) {
  const countPerson = perMinute(limits.person, 'requests for one person');
  const countOrganisation = perMinute(limits.organisation, 'requests for one organisation');
  const countAddress = perMinute(limits.address, 'requests from one address');
  const shareAtOnce = Math.ceil(limits.atOnce * SHARE);
  const countRefusal = refusalCounter(limits);
  const inTurn = semaphore(shareAtOnce);
  const shares = new Map<string, number>();
  let underWay = 0;

  /** Past the concurrency limit a request is refused, not queued. One that waits for its body is not counted. */
  async function withConcurrencyLimit<Result>(
    work: () => Result | Promise<Result>,
  ): Promise<Result> {
    if (underWay >= limits.atOnce) {
      throw new ApiError('OVERLOADED', 'The server is very busy. Try again in a moment.', 2);
    }
    underWay += 1;
    try {
      return await work();
    } finally {
      underWay -= 1;
    }
  }

  return {
    countRefusal,
    /**
     * Checks a credential. Until then nobody can tell an office's good requests from its bad ones, so
     * those past the address's share wait their turn, and are not refused.
     */
    admit: <Actor>(address: string, guard: () => Actor | Promise<Actor>): Promise<Actor> =>
      inTurn(address, () => withConcurrencyLimit(guard)).catch((error: unknown) =>
        countRefusal(address, error),
      ),
    underWay: () => underWay,

    /** Counts a request against its caller's rates. An API key speaks for many people. */
    async count({ kind, id, organisationId }: Caller, address: string): Promise<void> {
      if (id && kind !== 'api-key') await countPerson(id);
      if (organisationId) await countOrganisation(organisationId);
      else if (!id) await countAddress(address);
    },

    async withTenantLimit<Result>(
      whose: string,
      work: () => Result | Promise<Result>,
    ): Promise<Result> {
      const held = shares.get(whose) ?? 0;
      if (held >= shareAtOnce) {
        const message = `The limit is ${shareAtOnce} requests at once. Try again in a moment.`;
        throw new ApiError('RATE_LIMITED', message, 1);
      }
      shares.set(whose, held + 1);
      try {
        return await withConcurrencyLimit(work);
      } finally {
        const left = (shares.get(whose) ?? 1) - 1;
        if (left > 0) shares.set(whose, left);
        else shares.delete(whose);
      }
    },
  };
}
export type Traffic = ReturnType<typeof createTraffic>;
