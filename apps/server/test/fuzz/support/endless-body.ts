import { once } from 'node:events';
import { request, type IncomingMessage } from 'node:http';
import type { Caller } from './callers';
import type { Call } from './calls';

/** Sends this much of a body that declares no length and never ends, and gives the reply's status. */
export async function sendEndless(server: string, caller: Caller, call: Call, bytes: number) {
  const headers = { ...caller.headers, ...call.headers, 'Transfer-Encoding': 'chunked' };
  const sending = request(server + call.target, { method: call.method, headers, agent: false });
  sending.write(Buffer.alloc(bytes, ' '));
  const [reply] = (await once(sending, 'response')) as [IncomingMessage];
  sending.on('error', () => undefined).destroy();
  return reply.statusCode;
}
