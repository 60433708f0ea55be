import { deliverDue } from '../../support/deliver';
import type { Caller } from './callers';
import type { Call } from './calls';
import { leakDetector, textOf } from './leaks';
import type { World } from './world';

const HANG_MS = 45_000;
const ERROR_LEVEL = 50;

/** Anyone may ask to reset a password, fail to sign in or begin a launch, which leaves these rows. */
const LEFT_BY_ANYONE = /^(audit_events|links|outbox|lti_events|lti_logins) /;

const brief = (text: string) => (text.length > 900 ? `${text.slice(0, 900)}...` : text);

/** Sends calls, and notes each that gives a 5xx, hangs, shows or changes the other organisation, or is badly logged. */
export function createReferee(world: World) {
  const { shop, snapshot, theirIds, theirValues } = world;
  const leaks = leakDetector(theirIds, Object.values(theirValues).flat() as string[]);
  const readTheirRows = snapshot.watch(theirIds);
  const keptRows = new Set(readTheirRows());
  let rows = keptRows;
  let seenVersion = snapshot.version();
  const faults: string[] = [];

  function changesToTheirs(): string[] {
    if (seenVersion === (seenVersion = snapshot.version())) return [];
    const [before, after] = [rows, (rows = new Set(readTheirRows()))];
    return [...before, ...after].filter((row) => before.has(row) !== after.has(row));
  }

  /** Judges what some work showed a caller, and what it did. */
  function judge(what: string, caller: Caller, shown: string, found: string[] = []) {
    const changes = changesToTheirs().filter((row) => caller.scheme || !LEFT_BY_ANYONE.test(row));
    const leak = leaks.leakIn(shown);
    // A quinl manages every organisation.
    if (caller.name !== 'quinl' && leak) found.push(`showed ${leak}`);
    if (caller.name !== 'quinl' && changes.length > 0)
      found.push(`changed ${brief(changes.join())}`);
    for (const line of world.log.splice(0)) {
      const isSecret = world.secrets.some((secret) => line.includes(secret));
      if (isSecret || JSON.parse(line).level >= ERROR_LEVEL) found.push(`logged ${brief(line)}`);
    }
    if (found.length > 0) faults.push(`${what}, as ${caller.name}: ${found.join('; ')}`);
  }

  async function send(caller: Caller, { method, target, headers, body, says }: Call) {
    const said = `${method} ${target} ${JSON.stringify(headers)} ${says ?? Buffer.from(body ?? '').toString()}`;
    const what = brief(said);
    leaks.noteSent(said);
    try {
      const reply = await fetch(shop.url + target, {
        ...{ method, body: body as BodyInit, redirect: 'manual' },
        headers: { ...caller.headers, ...headers },
        signal: AbortSignal.timeout(HANG_MS),
      });
      const text = textOf(Buffer.from(await reply.arrayBuffer()));
      const { status, ok } = reply;
      const found = status >= 500 ? [`gave ${status}`] : [];
      const id = `"requestId":"${reply.headers.get('X-Request-Id')}"`;
      if (!world.log.some((line) => line.includes(id))) found.push('logged no request id');
      judge(what, caller, `${[...reply.headers].join()} ${text}`, found);
      return { status, ok, text, headers: reply.headers };
    } catch (error) {
      judge(what, caller, '', [`got no whole reply: ${String((error as Error).cause ?? error)}`]);
      return { status: 0, ok: false, text: '', headers: new Headers() };
    }
  }

  /** Undoes all that has been done, so that every caller is signed in and every record is there. */
  function reset() {
    leaks.forget();
    world.reset();
    rows = keptRows;
    seenVersion = snapshot.version();
  }

  return {
    ...{ send, reset, faults },
    /** Runs the outbox, and judges that as the work of whoever filled it. */
    async deliver(what: string, caller: Caller) {
      await deliverDue(shop.deps);
      judge(`Delivering after ${brief(what)}`, caller, '');
    },
    async sendAlone(caller: Caller, call: Call) {
      const reply = await send(caller, call);
      reset();
      return reply;
    },
  };
}

export type Referee = ReturnType<typeof createReferee>;
