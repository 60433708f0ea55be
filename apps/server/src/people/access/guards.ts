import type { Deps } from '../../platform/deps';
import { ApiError } from '../../platform/http/api-error';
import type { RequestContext } from '../../platform/http/context';
import { isFromElsewhere } from '../../platform/http/cors';
import type { Access } from '../../platform/http/route';
import { requireEntitled, requireOrigin } from '../organisations/entitlement';
import { bearerOf } from '../../platform/http/access';
import type { Scope } from '../../platform/http/scopes';
import { learnerActor } from '../tokens/learner-actor';
import { keyActor, type Actor, type KeyActor, type LearnerActor } from './actor';

/** A request from a server has no origin. One from a page must come from a page that is allowed. */
function requireAllowedOrigin(c: RequestContext, { settings }: Deps, actor: Actor): void {
  const origin = c.req.header('Origin');
  if (origin && isFromElsewhere(c, settings.baseUrl)) requireOrigin(actor, origin);
}

const opensOnly = (courseId: string) =>
  new ApiError('PERMISSION_DENIED', `This token opens only the course "${courseId}".`);

function requireOpenCourse(c: RequestContext, { onlyCourseId }: LearnerActor): void {
  if (!onlyCourseId || (c.req.param('courseId') ?? onlyCourseId) === onlyCourseId) return;
  throw opensOnly(onlyCourseId);
}

export const apiKeyWith = (scope: Scope): Access<KeyActor> => ({
  scheme: 'apiKey',
  scope,
  async admit(c, deps) {
    const actor = await keyActor(deps, bearerOf(c), c.get('address'));
    requireAllowedOrigin(c, deps, actor);
    if (actor.scopes.includes(scope)) return actor;
    throw new ApiError('SCOPE_MISSING', `This needs an API key with the scope "${scope}".`);
  },
});

/** For a route that the console and a customer's own systems share. A key is known by its header. */
export const orKeyWith = <Person>(
  scope: Scope,
  access: Access<Person>,
): Access<Person | KeyActor> => ({
  ...access,
  scope,
  admit: (c, deps) => (bearerOf(c) ? apiKeyWith(scope) : access).admit(c, deps),
});

/** A learner whose organisation may have lapsed: what they have earned stays theirs. */
export const anyLearner: Access<LearnerActor> = {
  scheme: 'learnerToken',
  async admit(c, deps) {
    const actor = await learnerActor(deps, bearerOf(c), c.get('address'));
    requireAllowedOrigin(c, deps, actor);
    requireOpenCourse(c, actor);
    return actor;
  },
};

/** The same callers, unless their organisation has lapsed. */
export const whileEntitled = <Caller extends Parameters<typeof requireEntitled>[0]>(
  access: Access<Caller>,
): Access<Caller> => ({
  ...access,
  async admit(c, deps) {
    const actor = await access.admit(c, deps);
    requireEntitled(actor, deps.clock());
    return actor;
  },
});

/** Every kind of token comes through here to learn, so none lets a viewer train without a seat. */
export const entitledLearner = whileEntitled<LearnerActor>({
  ...anyLearner,
  async admit(c, deps) {
    const actor = await anyLearner.admit(c, deps);
    if (actor.trains) return actor;
    const fix = 'An admin can include them in training, which takes a seat.';
    throw new ApiError('NOT_A_LEARNER', `This member is a viewer who does not train. ${fix}`);
  },
});

/** For what draws on every course, and so is closed to a token that opens only one. */
export const learnerOfEveryCourse: Access<LearnerActor> = {
  ...entitledLearner,
  async admit(c, deps) {
    const actor = await entitledLearner.admit(c, deps);
    if (actor.onlyCourseId) throw opensOnly(actor.onlyCourseId);
    return actor;
  },
};
