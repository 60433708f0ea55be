import type { StandIn } from './backend';
import { beside } from './courses';
import { routesOver } from './routes';

export const TOKEN_URL = '/training-token';
/** The token route of a host whose own session has ended. */
export const EXPIRED_TOKEN_URL = '/training-token-expired';

const servers = new Map<string, ReturnType<typeof routesOver>>();
const realFetch = window.fetch.bind(window);
const realOpen = window.open.bind(window);

window.fetch = async (input, init) => {
  if (input === TOKEN_URL) return Response.json({ token: 'stand-in' });
  if (input === EXPIRED_TOKEN_URL) return Response.json({}, { status: 401 });
  const [server = '', path = ''] = typeof input === 'string' ? input.split('/api/v1') : [];
  const routes = servers.get(server);
  return routes ? routes.request(path, init) : realFetch(input, init);
};

window.open = (address, ...rest) =>
  realOpen(String(address).includes('/embed/sign-in') ? beside('sign-in.html') : address, ...rest);

/**
 * Answers requests within the page, and gives the `server` attribute that reaches this stand-in.
 * Each has an address of its own, or a story's late request could land in the next one's record.
 */
export function serve(backend: StandIn): string {
  const server = beside(`stand-in/${servers.size + 1}`);
  servers.set(server, routesOver(backend));
  return server;
}
