import createClient from 'openapi-fetch';
import type { paths } from './api.generated';
import { CyberShieldError, errorFrom } from './error';

export const TIMEOUT_MS = 20_000;

export interface ServerOptions {
  /** The CyberShield server, such as `https://training.example.com`. */
  server: string;
}

type Reply<Data> = Promise<{ data?: Data; error?: unknown; response: Response }>;

/** The generated client, and `send`, which turns each kind of failure into a CyberShieldError. */
export function connect({ server }: ServerOptions) {
  const api = createClient<paths>({
    baseUrl: server.replace(/\/+$/, ''),
    credentials: 'omit',
    fetch: (request) => fetch(request, { signal: AbortSignal.timeout(TIMEOUT_MS) }),
  });
  const code = 'SERVER_UNREACHABLE';

  async function send<Data>(reply: Reply<Data>): Promise<Data> {
    const { data, error, response } = await reply.catch((cause: unknown) => {
      const message = `No usable reply came from the CyberShield server at ${server}.`;
      throw new CyberShieldError({ code, message, status: 0, cause });
    });
    if (data !== undefined) return data;
    const message = `${server} answered ${response.status}, but not as a CyberShield server does.`;
    throw errorFrom(response, error, { code, message });
  }

  return { api, send, getCatalogue: () => send(api.GET('/api/v1/courses')) };
}

export const inModule = (courseId: string, moduleId: string) => ({
  params: { path: { courseId, moduleId } },
});

export const withBearer = (secret: string) => ({ headers: { Authorization: `Bearer ${secret}` } });
