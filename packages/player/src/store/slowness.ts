import type { StoreApi } from 'zustand';
import type { PlayerState } from './state';

const SLOW_AFTER_MS = 4000;

/** Gives a function that counts a request as slow while it hangs, long before it times out. */
export function watchForSlowness(store: StoreApi<PlayerState>) {
  const count = (change: number) =>
    store.setState(({ slowRequests }) => ({ slowRequests: slowRequests + change }));
  return <Result>(request: Promise<Result>): Promise<Result> => {
    let isSlow = false;
    const timer = setTimeout(() => {
      isSlow = true;
      count(1);
    }, SLOW_AFTER_MS);
    return request.finally(() => (isSlow ? count(-1) : clearTimeout(timer)));
  };
}
