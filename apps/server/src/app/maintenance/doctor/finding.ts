export type Finding =
  { level: 'ok'; text: string } | { level: 'warning' | 'fault'; text: string; fix: string };

export type TopicFinding = Finding & { topic: string };

/** What another machine says the time is, less this one's, in milliseconds. */
export interface ClockReading {
  source: string;
  aheadMs: number;
}

/** How long a check waits for another machine. */
export const TIMEOUT_MS = 10_000;

export const ok = (text: string): Finding => ({ level: 'ok', text });
/** Worth knowing, but the product works, or it may be what the operator intends. */
export const warning = (text: string, fix: string): Finding => ({ level: 'warning', text, fix });
export const fault = (text: string, fix: string): Finding => ({ level: 'fault', text, fix });

/** The innermost cause, which is the one that says what happened. */
export function causeOf(error: unknown): { code: string; message: string } {
  const inner = error instanceof AggregateError ? (error.errors[0] as unknown) : undefined;
  const { cause = inner, code, message, name } = error as NodeJS.ErrnoException;
  if (cause) return causeOf(cause);
  return { code: typeof code === 'string' ? code : name, message: message.replace(/[.\s]+$/, '') };
}

export function readingOf(source: string, date: string | null | undefined) {
  const aheadMs = Date.parse(date ?? '') - Date.now();
  return Number.isNaN(aheadMs) ? undefined : { source, aheadMs };
}

export function printed(findings: TopicFinding[]): string {
  const row = (level: string, topic: string, text: string) =>
    level.padEnd(9) + topic.padEnd(16) + text;
  const tally = (level: Finding['level']) => {
    const { length } = findings.filter((each) => each.level === level);
    return `${length} ${level}${length === 1 ? '' : 's'}`;
  };
  const lines = findings.flatMap((each) => [
    row(each.level === 'fault' ? 'FAULT' : each.level, each.topic, each.text),
    ...(each.level === 'ok' ? [] : [row('', '', `Fix: ${each.fix}`)]),
  ]);
  return [...lines, '', `${tally('fault')}, ${tally('warning')}.`].join('\n');
}
