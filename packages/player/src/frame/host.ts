import { useInsertionEffect, useState } from 'react';
import { UNEXPECTED } from '../errors/faults';
import type { ComponentProps, ErrorDetail } from '../props';
import type { Emit, Reported } from '../store/state';

/** Mistakes in the host's page, which its developer must see without listening for them. */
const SET_UP_WRONGLY = /^(INVALID_ATTRIBUTE|KEY_EXPOSED|COURSE_NOT_FOUND|MODULE_NOT_FOUND)$/;

export type Host = ReturnType<typeof createHost>;

function createHost(first: ComponentProps) {
  let props = first;
  const tell: Emit = (name, detail) => {
    try {
      (props[name] as ((value: typeof detail) => void) | undefined)?.(detail);
    } catch (error) {
      // The host's bug belongs in its console, and must not make us send an action again.
      reportError(error);
    }
  };
  return { tell, props: () => props, update: (next: ComponentProps) => void (props = next) };
}

/** Reaches the host's latest functions, so that new ones on each render restart nothing. */
export function useHost(props: ComponentProps): Host {
  const [host] = useState(() => createHost(props));
  useInsertionEffect(() => host.update(props));
  return host;
}

/** Tells a component's own callbacks and then its provider's, as a DOM event bubbles. */
export function emitTo(host: Host, provider?: Host): Emit {
  const tell: Emit = (name, detail) => {
    const { code, message, fix } = detail as ErrorDetail;
    if (name === 'onError' && SET_UP_WRONGLY.test(code)) console.warn(`${code}: ${message} ${fix}`);
    host.tell(name, detail);
    provider?.tell(name, detail);
  };

  async function tellWithFix({ code, message, requestId }: Reported) {
    const refusals = await import('../errors/refusals').catch(() => undefined);
    const { fix } = refusals?.withAdvice({ code }) ?? UNEXPECTED;
    tell('onError', { code, message, fix, ...(requestId && { requestId }) });
  }

  return (name, detail) =>
    name === 'onError' && !(detail as Reported).fix
      ? void tellWithFix(detail as Reported)
      : tell(name, detail);
}
