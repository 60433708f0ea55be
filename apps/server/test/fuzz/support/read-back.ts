import type { Approach } from './approach';
import { validCalls } from './calls';
import { namesIn } from './operations';
import type { Referee } from './referee';
import { draw } from './settings';
import type { World } from './world';

const MOST_TRIES = 4;

/** These would shut the callers out, or remove what there is to read. */
const ENDS_THINGS =
  /^(erase|delete|remove|merge|refund|actOn|setSub|changeSettings|changeMember|changeLti)|Password|Mfa|Recovery/;

/** Stores odd values through every operation that keeps any, then delivers and reads everything. */
export async function readBack(world: World, referee: Referee, all: Approach[], round: number) {
  for (const { operation, caller } of all) {
    const { id, method, forms } = operation;
    const hasBody = forms.some((form) => namesIn(form).includes('body'));
    if (method === 'GET' || !hasBody || !caller.scheme || ENDS_THINGS.test(id)) continue;
    const calls = validCalls(operation, { known: world.knownTo(caller, id), isWild: true });
    for (const call of draw(`${id} round ${round}`, calls, MOST_TRIES)) {
      if ((await referee.send(caller, call)).ok) break;
    }
  }
  const reads = all.filter(({ operation }) => operation.method === 'GET');
  await referee.deliver(`round ${round}`, reads.find(({ caller }) => caller.scheme)!.caller);
  let succeeded = 0;
  for (const { caller, call } of reads) succeeded += Number((await referee.send(caller, call)).ok);
  referee.reset();
  return succeeded / reads.length;
}
