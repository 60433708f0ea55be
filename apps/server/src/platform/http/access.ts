import type { RequestContext } from './context';
import type { Access } from './route';

export const bearerOf = (c: RequestContext) =>
  /^bearer +(\S+)$/i.exec(c.req.header('Authorization') ?? '')?.[1] ?? '';

export const anyone: Access<null> = { scheme: null, admit: () => null };
