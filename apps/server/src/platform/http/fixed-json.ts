import type { RequestContext } from './context';
import { compressedOnce, type Compressed } from './encoding';

const replies = new WeakMap<object, Compressed>();

/** Replies with a value that never changes, such as a module, compressing it only once. */
export function fixedJson(c: RequestContext, value: object): Response {
  const reply = replies.get(value) ?? compressedOnce(JSON.stringify(value));
  replies.set(value, reply);
  return reply(c, { 'Content-Type': 'application/json' });
}
