import { symbols, type Logger } from 'pino';

/** From now on a server logs as it does in production, but into the list that this returns. */
export function captureLog(log: Logger): string[] {
  const lines: string[] = [];
  Object.assign(log, {
    level: 'info',
    [symbols.streamSym]: { write: (line: string) => lines.push(line) },
  });
  return lines;
}
