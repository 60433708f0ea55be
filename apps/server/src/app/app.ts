import { Hono } from 'hono';
import type { Deps } from '../platform/deps';
import { ApiError } from '../platform/http/api-error';
import type { Env } from '../platform/http/context';
import { allowAnyOrigin } from '../platform/http/cors';
import { errorReply } from '../platform/http/error-reply';
import { everyRequest } from '../platform/http/every-request';
import { mount, requireDeclaredRoutes } from '../platform/http/mount';
import type { Route } from '../platform/http/route';
import { isStripeError, explainStripeError } from '../billing/subscriptions/stripe';
import { productRoutes } from './routes';
import { asksForPage, pageReplies } from '../web/pages/pages';

export function createApp(deps: Deps, extraRoutes: Route[] = []): Hono<Env> {
  const app = new Hono<Env>();
  const reply = errorReply(deps, (error) =>
    isStripeError(error) ? explainStripeError(error) : undefined,
  );
  const replyWithPage = pageReplies(deps);
  app.use(everyRequest(deps));
  mount(app, [...productRoutes().routes, ...extraRoutes], deps);
  app.onError(reply);
  app.notFound((c) => {
    if (asksForPage(c)) return replyWithPage(c);
    allowAnyOrigin(c);
    const message = `No route answers ${c.req.method} here. See /api/v1/reference.`;
    return reply(new ApiError('NOT_FOUND', message), c);
  });
  requireDeclaredRoutes(app);
  return app;
}
