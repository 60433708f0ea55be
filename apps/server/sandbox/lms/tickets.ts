import { randomId } from './state';

/** Random tokens, each standing for a value until it expires or is taken. A restart forgets them. */
export function createTickets<Value>(now: () => number, lifeSeconds: number) {
  const issued = new Map<string, { value: Value; expiresAt: number }>();

  function issue(value: Value) {
    for (const [token, { expiresAt }] of issued) if (expiresAt <= now()) issued.delete(token);
    const token = randomId();
    issued.set(token, { value, expiresAt: now() + lifeSeconds });
    return token;
  }

  function peek(token = '') {
    const ticket = issued.get(token);
    return ticket && ticket.expiresAt > now() ? ticket.value : undefined;
  }

  function take(token = '') {
    const value = peek(token);
    issued.delete(token);
    return value;
  }

  return { issue, peek, take, clear: () => issued.clear() };
}

export const bearerIn = (header = '') => /^Bearer (\S+)$/.exec(header)?.[1];
