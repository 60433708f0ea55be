import { demoStore } from './store';

/** The routes about an organisation. The visitor's own session, account and checkout stay real. */
const SIMULATED =
  /^\/api\/v1\/(member|groups|team|organisation|billing\/(?!checkouts)|account\/course-resets)/;

/** The demo's reply to a call, or null for one that goes to the server. */
export function simulate(method: string, path: string, init?: object): Promise<unknown> | null {
  const role = demoStore.getState();
  if (!role || !SIMULATED.test(path)) return null;
  return import('./answer').then(({ answer }) => answer(role, method, path, init));
}
