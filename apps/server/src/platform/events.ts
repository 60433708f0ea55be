import type { Change } from './db/writer';
import type { Deps, Listener } from './deps';

/** Something that happens in an operation. One domain defines it, and later domains listen. */
export interface DomainEvent<Payload> {
  name: string;
  /** Never set: it only carries the type. */
  types?: (payload: Payload) => Payload;
}

export const defineEvent = <Payload>(name: string): DomainEvent<Payload> => ({ name });

/**
 * A listener returns changes and writes nothing itself. It runs before the commit, so it reads the
 * database as it was, and it runs again if the operation is retried.
 */
export const on = <Payload>(
  event: DomainEvent<Payload>,
  changesFor: (deps: Deps, payload: Payload) => Change[] | Promise<Change[]>,
): Listener => ({ event, changesFor });

/** Every listener's changes for an event, in order. Write them in the commit that causes it. */
export async function eventChanges<Payload>(
  deps: Deps,
  event: DomainEvent<Payload>,
  payload: NoInfer<Payload>,
): Promise<Change[]> {
  const changes: Change[][] = [];
  for (const listener of deps.listeners) {
    if (listener.event === event) changes.push(await listener.changesFor(deps, payload));
  }
  return changes.flat();
}
