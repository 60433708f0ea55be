import { z } from 'zod';
import type { Scope } from './scopes';
import { forReports, type Deps } from '../deps';
import { networkOf } from '../limits/network';
import type { Caller } from '../limits/traffic';
import type { RequestContext } from './context';
import { parseInput, readAhead, readJson, readUpload } from './input';

/** Who may call a route. `admit` runs before any input is parsed, and throws to refuse. */
export interface Access<Actor> {
  /** The OpenAPI security scheme, or null where none is needed. */
  scheme: 'apiKey' | 'learnerToken' | 'ltiPass' | 'scormPackage' | 'session' | null;
  /** The scope that lets an API key in, alone or beside the scheme above. */
  scope?: Scope;
  /** Set where it reads or sets the session cookie. No other origin may then read the reply. */
  usesCookie?: true;
  /** Set where the credential is in the body, to that body's limit. `bodyOf` then gives it. */
  bodyBytes?: number;
  admit(c: RequestContext, deps: Deps): Actor | Promise<Actor>;
}

interface Contract<Actor, Params, Query, Body, Reply> {
  method: 'get' | 'post' | 'put' | 'patch' | 'delete';
  /** In OpenAPI's form, such as `/api/v1/courses/{courseId}`. */
  path: string;
  access: Access<Actor>;
  params?: z.ZodObject & z.ZodType<Params>;
  query?: z.ZodObject & z.ZodType<Query>;
  body?: z.ZodType<Body>;
  /** In bytes, where the usual limit is too low. */
  bodyLimit?: number;
  /** Set where the body is a file's own bytes. */
  file?: { mostBytes: number };
  /** Set where it reads many rows, which it then does in the reports' thread. */
  isReport?: true;
  /** Set on what an operator's tools poll and on built files, which must answer however busy the server is. */
  isProbe?: true;
  /** Its entry in the OpenAPI document. Pages and files have none. */
  docs?: { id: string; summary: string; reply: z.ZodType<Reply> | `${string}/${string}` };
}

interface Call<Actor, Params, Query, Body> {
  c: RequestContext;
  deps: Deps;
  actor: Actor;
  params: Params;
  query: Query;
  body: Body;
  file: Buffer;
}

export interface Route extends Contract<unknown, unknown, unknown, unknown, unknown> {
  respond(c: RequestContext, deps: Deps): Promise<Response>;
}

/** The reply of a route that has nothing more to say. */
export const doneSchema = z.object({ ok: z.literal(true) }).meta({ id: 'Done' });
export const DONE = () => ({ ok: true }) as const;

/** Declares a route: who may call it, what it takes and what it gives, beside its handler. */
export function route<Actor, Params, Query, Body, Reply = never>(
  contract: Contract<Actor, Params, Query, Body, Reply>,
  handle: (
    call: Call<Actor, Params, Query, Body>,
  ) => NoInfer<Reply> | Response | Promise<NoInfer<Reply> | Response>,
): Route {
  const { access, params, query, body, file } = contract;
  const readCall = async (c: RequestContext, deps: Deps, actor: Actor) => ({
    ...{ c, deps, actor },
    params: (params && parseInput(params, c.req.param(), 'path')) as Params,
    query: (query && parseInput(query, c.req.query(), 'query')) as Query,
    body: (body && parseInput(body, await readJson(c, contract.bodyLimit), 'body')) as Body,
    file: (file && (await readUpload(c, file.mostBytes))) as Buffer,
  });

  async function withinLimits(c: RequestContext, deps: Deps) {
    const { traffic } = deps;
    if (access.bodyBytes) await readAhead(c, access.bodyBytes);
    const address = networkOf(c.get('address'));
    const actor = await traffic.admit(address, () => access.admit(c, deps));
    const caller: Caller = actor ?? {};
    const whose = caller.organisationId ?? caller.id ?? address;
    await traffic.count(caller, address);
    const call = await readCall(c, contract.isReport ? forReports(deps, whose) : deps, actor);
    return traffic.withTenantLimit(whose, () => handle(call));
  }

  return {
    ...contract,
    async respond(c, deps) {
      const reply = contract.isProbe
        ? await handle(await readCall(c, deps, await access.admit(c, deps)))
        : await withinLimits(c, deps);
      return reply instanceof Response ? reply : c.json(reply as object);
    },
  };
}
