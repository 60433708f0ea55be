import type { Hono } from 'hono';
import type { Deps } from '../deps';
import { ApiError } from './api-error';
import type { Env, RequestContext } from './context';
import { allowAnyOrigin, answerPreflight } from './cors';
import type { Route } from './route';

const declared = new WeakSet<object>([answerPreflight]);

/** How many times the usual a route that takes a file may last. */
const UPLOAD_ALLOWANCE = 5;

/** A handler cannot be cancelled, so the caller is told that it may yet take effect. */
function withinTime(reply: Promise<Response>, seconds: number): Promise<Response> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      const message = `This took over ${seconds} s, and may yet take effect. Check before trying again.`;
      reject(new ApiError('TIMED_OUT', message, 5));
    }, seconds * 1000);
    reply.finally(() => clearTimeout(timer)).then(resolve, reject);
  });
}

export function mount(app: Hono<Env>, routes: Route[], deps: Deps): void {
  for (const route of routes) {
    const path = route.path.replace(/\{(\w+)\}/g, ':$1');
    const isOpen = !route.access.usesCookie;
    const seconds = deps.settings.limits.seconds * (route.file ? UPLOAD_ALLOWANCE : 1);
    const handler = (c: RequestContext) => {
      if (isOpen) allowAnyOrigin(c);
      deps.database.outdated.throwIfAborted();
      return withinTime(route.respond(c, deps), seconds);
    };
    declared.add(handler);
    app.on(route.method, path, handler);
    if (isOpen) app.options(path, answerPreflight);
  }
}

/** Stops the start if a handler was put on the app without saying who may call it. */
export function requireDeclaredRoutes(app: Hono<Env>): void {
  const stray = app.routes.find(
    ({ handler, method, path }) => !declared.has(handler) && `${method} ${path}` !== 'ALL /*',
  );
  if (stray) {
    throw new Error(`${stray.method} ${stray.path} declares no access. Define it with route().`);
  }
}
