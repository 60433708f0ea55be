import fc from 'fast-check';
import type { Approach } from './approach';
import type { Caller } from './callers';
import { malformedCalls, validCalls } from './calls';
import { OTHER_PASSWORD } from './known-values';
import { namesIn, type Operation } from './operations';
import type { Referee } from './referee';
import { draw, SCALE } from './settings';
import type { World } from './world';

/** Any page may wear any organisation's brand. */
const PUBLIC = ['getPublicBrand'];

/** Puts one of the other organisation's values in each field that takes one, in turn. */
async function trespass(world: World, referee: Referee, operation: Operation, caller: Caller) {
  const ourOwn = world.knownTo(caller, operation.id);
  for (const form of operation.forms) {
    for (const insistsOn of new Set(namesIn(form))) {
      const field = insistsOn.replace(/Ids$/, 'Id');
      if (!world.theirValues[field]) continue;
      // Everyone here has one password, but to sign in with theirs would be no fault.
      const known = (name: string) => {
        if (name === field) return world.theirValues[name];
        return name === 'password' ? [OTHER_PASSWORD] : ourOwn(name);
      };
      const calls = validCalls(operation, { known, insistsOn }, [form]);
      for (const call of draw(`${operation.id} ${field}`, calls, Math.ceil(SCALE / 3))) {
        const { ok } = await referee.sendAlone(caller, call);
        // A PDF cannot be searched, and an empty success still says that the record exists.
        if (ok && operation.path.includes(`{${field}}`) && !PUBLIC.includes(operation.id))
          referee.faults.push(`${call.method} ${call.target}, as ${caller.name}: found theirs`);
      }
    }
  }
}

/** Chance seldom puts each of these in each field, so a longer run does: one more for each step of scale. */
const USUAL_SUSPECTS = [
  '',
  'a\0b',
  '\ud800',
  ' ',
  '__proto__',
  '9999-12-31',
  '0000-01-01',
  2 ** 53 - 1,
];

async function sweep(world: World, referee: Referee, { operation, caller }: Approach) {
  const usual = world.knownTo(caller, operation.id);
  for (const form of operation.forms) {
    const fields = new Set(Object.values(form.properties ?? {}).flatMap(namesIn));
    for (const insistsOn of fields) {
      for (const value of USUAL_SUSPECTS.slice(0, SCALE - 1)) {
        const field = insistsOn.replace(/Ids$/, 'Id');
        const known = (name: string) => (name === field ? [value] : usual(name));
        const calls = validCalls(operation, { known, insistsOn }, [form]);
        await referee.sendAlone(caller, draw(`${operation.id} ${field} ${value}`, calls, 1)[0]!);
      }
    }
  }
}

/** Sends one operation calls of every kind, each to the world as it was built. */
export async function fuzzOperation(world: World, referee: Referee, approach: Approach) {
  const { operation, callers } = approach;
  await sweep(world, referee, approach);
  for (const caller of callers) {
    if (caller.name !== 'quinl') await trespass(world, referee, operation, caller);
  }
  const takesInput = operation.forms.some((form) => namesIn(form).length > 2);
  const count = takesInput ? 3 * SCALE : SCALE - 1;
  const callerAt = draw(operation.id, fc.noBias(fc.constantFrom(...callers)), count);
  for (const [turn, caller] of callerAt.entries()) {
    const known = world.knownTo(caller, operation.id);
    const calls =
      turn % 3 === 2
        ? validCalls(operation, { known, isWild: true })
        : malformedCalls(operation, { known });
    await referee.sendAlone(caller, draw(`${operation.id} odd ${turn}`, calls, 1)[0]!);
  }
}
