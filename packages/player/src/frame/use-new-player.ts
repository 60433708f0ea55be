import { useEffect, useInsertionEffect, useMemo, useSyncExternalStore } from 'react';
import type { PlayerProps } from '../props';
import type { Emit, Reported } from '../store/state';
import { refusalOf } from './check-props';
import { emitTo, useHost, type Host } from './host';
import { createVisits, latestOnly } from './visits';

/** Reports a fault once, and again only if it changes. */
export function useReport(emit: Emit, fault: Reported | undefined): void {
  const { code, message = '', fix } = fault ?? {};
  useEffect(() => {
    if (code) emit('onError', { code, message, fix });
  }, [emit, code, message, fix]);
}

/** The visit for these props. It is null on a server, on the first render, and if they are refused. */
export function useNewPlayer(props: PlayerProps, provider?: Host) {
  const { server = '', backend, getToken } = props;
  const host = useHost(props);
  const emit = useMemo(() => emitTo(host, provider), [host, provider]);
  const newEmit = useMemo(() => latestOnly(emit), [emit]);
  const refusal = refusalOf(props);

  const isRefused = refusal !== undefined;
  const hasGetToken = Boolean(getToken);
  const tokenUrl = (!hasGetToken && props.tokenUrl) || undefined;
  const org = (!hasGetToken && !tokenUrl && props.org) || undefined;
  const productName = props.brand?.productName;
  const contactName = props.brand?.contact?.name;
  const visits = useMemo(() => {
    const source = () => {
      const { getToken, fetch } = host.props();
      return backend ?? { server, tokenUrl, org, getToken, fetch };
    };
    const names = productName ? { productName, contactName } : undefined;
    return createVisits(isRefused ? undefined : source, newEmit, names);
    // eslint-disable-next-line react-hooks/exhaustive-deps -- gaining or losing getToken starts a visit
  }, [
    backend,
    server,
    tokenUrl,
    hasGetToken,
    org,
    isRefused,
    host,
    newEmit,
    productName,
    contactName,
  ]);

  // Before any component subscribes, so that a new one finds the session that has this function.
  useInsertionEffect(() => {
    if (getToken) visits.current()?.session?.changeGetToken(getToken);
  }, [visits, getToken]);

  const visit = useSyncExternalStore(visits.subscribe, visits.current, () => null);
  return { visit, emit, refusal };
}
