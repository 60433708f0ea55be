import { DrizzleQueryError } from 'drizzle-orm';
import { destination, pino, stdSerializers, type DestinationStream, type Logger } from 'pino';
import type { Settings } from '../config/settings';

const MOST_UNWRITTEN_BYTES = 4 * 2 ** 20;

/** Lines that cannot be written, as on a full disk, are dropped: the log never stops the server. */
const standardOutput = () =>
  destination({ sync: false, maxLength: MOST_UNWRITTEN_BYTES }).on('error', () => undefined);

/** Drizzle's error lists the query's values, which may be personal or secret. Its cause does not. */
function withoutValues(error: Error): Error {
  for (let link: unknown = error; link instanceof Error; link = link.cause) {
    if (link instanceof DrizzleQueryError) return link.cause ?? new Error('A query failed.');
  }
  return error;
}

export function openLog(
  { logLevel }: Settings,
  output: DestinationStream = standardOutput(),
): Logger {
  const err = (error: Error) => stdSerializers.err(withoutValues(error));
  return pino({ level: logLevel, serializers: { err } }, output);
}
