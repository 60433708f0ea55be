import { CyberShieldError, errorFrom } from '@cybershield/sdk';
import createClient, {
  type ClientPathsWithMethod,
  type MaybeOptionalInit,
  type MethodResponse,
} from 'openapi-fetch';
import type { ApiPaths } from './types';

const TIMEOUT_MS = 20_000;
const UNREACHABLE = { code: 'SERVER_UNREACHABLE', message: 'No usable reply came.' };
const TIMED_OUT = { code: 'TIMED_OUT', message: 'No reply came in time.' };

const client = createClient<ApiPaths>();

export type Method = 'get' | 'post' | 'put' | 'patch' | 'delete';
export type PathFor<M extends Method> = ClientPathsWithMethod<typeof client, M>;
export type InitFor<M extends Method, Path extends PathFor<M>> = MaybeOptionalInit<
  ApiPaths[Path],
  M
>;
/** Options may be left out where the route has no body and no parameters. */
export type Rest<Init, More = unknown> = undefined extends Init
  ? [init?: Init & More]
  : [init: Init & More];
export type Reply<M extends Method, Path extends PathFor<M>, Init = object> = MethodResponse<
  typeof client,
  M,
  Path,
  Init
>;

type Untyped = (
  method: Method,
  path: string,
  init: object,
) => Promise<{ data?: unknown; error?: unknown; response: Response }>;

/** One call to the server. Every kind of failure becomes a CyberShieldError. */
export async function send(
  method: Method,
  path: string,
  init: object | undefined,
  onRefusal: (error: CyberShieldError) => void,
): Promise<unknown> {
  const options = { signal: AbortSignal.timeout(TIMEOUT_MS), ...init };
  const { data, error, response } = await (client.request as Untyped)(method, path, options).catch(
    (cause: unknown) => {
      const isLate = cause instanceof DOMException && cause.name === 'TimeoutError';
      throw new CyberShieldError({ ...(isLate ? TIMED_OUT : UNREACHABLE), status: 0, cause });
    },
  );
  if (response.ok) return data;
  const refusal = errorFrom(response, error, UNREACHABLE);
  onRefusal(refusal);
  throw refusal;
}

/** Gives a way of calling the server the types of its OpenAPI document. */
export function typed(request: (method: Method, path: string, init?: object) => Promise<unknown>) {
  const caller =
    <M extends Method>(method: M) =>
    <Path extends PathFor<M>>(path: Path, ...[init]: Rest<InitFor<M, Path>>) =>
      request(method, path, init) as Promise<Reply<M, Path>>;

  return {
    get: caller('get'),
    post: caller('post'),
    put: caller('put'),
    patch: caller('patch'),
    delete: caller('delete'),
  };
}
