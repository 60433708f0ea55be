import type { HttpBindings } from '@hono/node-server';
import type { Context } from 'hono';

export interface Env {
  Bindings: HttpBindings;
  Variables: { requestId: string; address: string; body: Promise<Buffer> };
}

export type RequestContext = Context<Env>;
