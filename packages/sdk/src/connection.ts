import type { paths } from './api.generated';
import { CyberShieldError, errorFrom } from './error';
import type { Fetch } from './types';

export const TIMEOUT_MS = 20_000;

export interface ServerOptions {
  /** The CyberShield server, such as `https://training.example.com`. */
  server: string;
  /** Makes the requests in place of the global `fetch`. */
  fetch?: Fetch;
}

type Method = 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';

type Routes = {
  [Path in keyof paths as Path extends `/api/v1${infer Rest}` ? Rest : never]: paths[Path];
};
type Operation<M extends Method, R extends keyof Routes> = Routes[R][Lowercase<M> &
  keyof Routes[R]];
type Json<Message> = Message extends { content: { 'application/json': infer Body } } ? Body : never;

/** The paths under `/api/v1` that take this method. */
type Route<M extends Method> = {
  [R in keyof Routes]: Operation<M, R> extends { responses: object } ? R : never;
}[keyof Routes];

/** An operation's parameters and body. Those that it does not take are refused by the compiler. */
type Input<M extends Method, R extends keyof Routes> =
  Operation<M, R> extends { parameters: infer Parameters; requestBody?: infer Body }
    ? Omit<Parameters, 'header' | 'cookie'> &
        (Operation<M, R> extends { requestBody: object }
          ? { body: Json<Body> }
          : { body?: Json<Body> })
    : never;

type Reply<M extends Method, R extends keyof Routes> =
  Operation<M, R> extends { responses: infer Replies }
    ? Json<Replies[keyof Replies & (200 | 201 | 202)]>
    : never;

/** Calls one operation, typed from the OpenAPI document. Any failure is a CyberShieldError. */
export type ApiRequest = <M extends Method, R extends Route<M>, Data = Reply<M, R>>(
  method: M,
  route: R,
  input: Input<M, R>,
  read?: (response: Response) => Promise<Data>,
) => Promise<NoInfer<Data>>;

type Values = Record<string, string | number | boolean | null | undefined>;

const code = 'SERVER_UNREACHABLE';

/** Requests to one server, with an API key or a learner token if one is given. */
export function connect(options: ServerOptions, secret?: string): ApiRequest {
  return async (method, route, input, read = (response) => response.json()) => {
    const { server, fetch: send = fetch } = options;
    const { path, query = {}, body } = input as { path?: Values; query?: Values; body?: object };
    const filled = route.replace(/\{(\w+)\}/g, (_, name: string) =>
      encodeURIComponent(path?.[name] ?? ''),
    );
    const search = new URLSearchParams(
      Object.entries(query).flatMap(([name, value]) =>
        value === undefined || value === null ? [] : [[name, `${value}`]],
      ),
    ).toString();
    let response: Response;
    try {
      response = await send(
        `${server.replace(/\/+$/, '')}/api/v1${filled}${search && `?${search}`}`,
        {
          method,
          headers: {
            ...(secret && { Authorization: `Bearer ${secret}` }),
            ...(body && { 'Content-Type': 'application/json' }),
          },
          body: JSON.stringify(body),
          credentials: 'omit',
          signal: AbortSignal.timeout(TIMEOUT_MS),
        },
      );
      if (response.ok) return await read(response);
    } catch (cause) {
      const message = `No usable reply came from the CyberShield server at ${server}.`;
      throw new CyberShieldError({ code, message, status: 0, cause });
    }
    const message = `${server} answered ${response.status}, but not as a CyberShield server does.`;
    throw errorFrom(response, await response.json().catch(() => null), { code, message });
  };
}
