import { quoteRequestSchema, type QuoteRequest } from '@cybershield/core';
import { useSingleFlight } from '@cybershield/ui';
import { useState } from 'react';
import { readSeats } from './order';

const TIMEOUT_MS = 20_000;
const UNREACHABLE = 'Network error. Please check your connection and try again.';

type Faults = Partial<Record<PropertyKey, string>>;

/** Gives what went wrong, or null. */
async function post(request: QuoteRequest): Promise<string | null> {
  try {
    const reply = await fetch('/api/v1/quote-requests', {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify(request),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    return reply.ok ? null : ((await reply.json()) as { error: { message: string } }).error.message;
  } catch {
    return UNREACHABLE;
  }
}

/** Checks and sends the quote form, whose fields keep their own values. */
export function useQuoteRequest() {
  const [faults, setFaults] = useState<Faults>({});
  const [failure, setFailure] = useState<string | null>(null);
  const [isSending, setSending] = useState(false);
  const [sentFor, setSentFor] = useState<string | null>(null);

  async function checkAndSend(form: HTMLFormElement) {
    const typed = Object.fromEntries(new FormData(form)) as Record<string, string>;
    const { data, error } = quoteRequestSchema.safeParse({
      ...typed,
      seats: readSeats(typed.seats ?? ''),
    });
    const found: Faults = {};
    for (const { path, message } of error?.issues ?? []) found[path[0] ?? ''] ??= message;
    setFaults(found);
    setFailure(null);
    if (!data) {
      return [...form.querySelectorAll<HTMLInputElement>('[name]')]
        .find(({ name }) => found[name])
        ?.focus();
    }
    setSending(true);
    const problem = await post(data);
    setSending(false);
    setFailure(problem);
    if (!problem) setSentFor(data.email);
  }

  const once = useSingleFlight();
  const send = (form: HTMLFormElement) => once(() => checkAndSend(form));
  return { send, faults, failure, isSending, sentFor };
}
