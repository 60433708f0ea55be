import { NOBODY, type Caller } from './callers';
import { validCalls, type Call } from './calls';
import type { Operation } from './operations';
import type { Referee } from './referee';
import { draw } from './settings';
import type { World } from './world';

const MOST_TRIES = 200;

export interface Approach {
  operation: Operation;
  /** Those whom its guard lets in. */
  callers: Caller[];
  /** A call that succeeds, and who makes it. */
  caller: Caller;
  call: Call;
}

/** Sends each caller's credential to the guard. A call with no body to break may well succeed. */
async function probe(world: World, referee: Referee, operation: Operation) {
  const holders = world.callers.filter(({ scheme = '' }) => operation.schemes.includes(scheme));
  const admitted = operation.schemes.length > 0 ? [] : [NOBODY];
  let success: Pick<Approach, 'caller' | 'call'> | undefined;
  for (const caller of holders) {
    if (caller.onlyFor && caller.onlyFor !== operation.id) continue;
    if (caller.isUnfinished && admitted.length > 0) continue;
    const known = world.knownTo(caller, operation.id);
    const [call] = draw(operation.id, validCalls(operation, { known }), 1);
    const body = call!.body === undefined ? undefined : '{';
    const { status, ok } = await referee.sendAlone(caller, { ...call!, body });
    if (status !== 401 && status !== 403) admitted.push(caller);
    if (ok && !body) success ??= { caller, call: call! };
  }
  return { callers: admitted, success };
}

/** Finds how to get a 2xx from an operation. Without that, fuzzing would try only its refusals. */
export async function approach(
  world: World,
  referee: Referee,
  operation: Operation,
): Promise<Approach> {
  const { callers, success } = await probe(world, referee, operation);
  if (success) return { operation, callers, ...success };
  let refusal = 'Nobody gets past its guard.';
  for (let turn = 0; turn < MOST_TRIES && callers.length > 0; turn++) {
    const caller = callers[turn % callers.length]!;
    const calls = validCalls(operation, { known: world.knownTo(caller, operation.id) });
    const [call] = draw(`${operation.id} ${turn}`, calls, 1) as [Call];
    const { ok, text } = await referee.sendAlone(caller, call);
    if (ok) return { operation, callers, caller, call };
    refusal = text;
  }
  throw new Error(
    `${operation.id} never succeeded. Add what it needs to known-values.ts. ${refusal}`,
  );
}
