import type { Deps } from '../../../src/platform/deps';
import { FetchFailure } from '../../../src/platform/outbound/guarded-fetch';
import { startLms } from '../../support/lms';
import { captureLog } from '../../support/log';
import { startReceiver } from '../../support/receiver';
import { startShop } from '../../support/stripe';

/** scrypt is slow on purpose, so it is asked each question once. */
async function rememberHashes({ auth }: Deps): Promise<void> {
  const { password: hasher } = await auth.$context;
  const once = <Question, Answer>(ask: (question: Question) => Answer) => {
    const answers = new Map<string, Answer>();
    return (question: Question) => {
      const key = JSON.stringify(question);
      if (!answers.has(key)) answers.set(key, ask(question));
      return answers.get(key)!;
    };
  };
  Object.assign(hasher, { hash: once(hasher.hash), verify: once(hasher.verify) });
}

/** The real server with its stand-ins, on loopback. Whatever address it is given, it calls no other. */
export async function startStage() {
  const lms = await startLms({ clock: (): number => shop.deps.clock(), host: '127.0.0.1' });
  const receiver = await startReceiver();
  const standIns = [lms.origin, receiver.origin];
  const shop = await startShop({
    forBrowser: true,
    env: { PRIVATE_ORIGINS: standIns.join() },
    outbound: { resolve: () => Promise.reject(new Error('No name resolves here.')) },
  });
  await rememberHashes(shop.deps);
  const log = captureLog(shop.deps.log);
  const { fetch } = shop.deps;
  shop.deps.fetch = async (address, outgoing) => {
    // An IP address never reaches the resolver.
    const url = URL.canParse(address) && new URL(address);
    if (!url || standIns.includes(url.origin) || /\.invalid$/.test(url.hostname))
      return fetch(address, outgoing);
    throw new FetchFailure('unreachable', `${url.origin} is not a stand-in.`);
  };
  return {
    shop,
    lms,
    receiver,
    log,
    stop: () => Promise.all([shop.stop(), lms.stop(), receiver.stop()]),
  };
}

export type Stage = Awaited<ReturnType<typeof startStage>>;
