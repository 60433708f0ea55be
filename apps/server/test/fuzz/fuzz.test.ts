import { RateLimiterMemory, RateLimiterRes } from 'rate-limiter-flexible';
import { afterAll, afterEach, describe, expect, it, vi } from 'vitest';
import { MAX_BODY_BYTES } from '../../src/platform/http/input';
import { CLAIM } from '../../src/integrations/lti/claims';
import { productRoutes } from '../../src/app/routes';
import { approach, type Approach } from './support/approach';
import { NOBODY } from './support/callers';
import { sendEndless } from './support/endless-body';
import { fuzzImport } from './support/fuzz-import';
import { fuzzLmsAnswers, fuzzLtiRequests } from './support/fuzz-lti';
import { fuzzOperation } from './support/fuzz-operation';
import { ltiJourneys } from './support/lti-journeys';
import { readOperations } from './support/operations';
import { readBack } from './support/read-back';
import { createReferee } from './support/referee';
import { SCALE } from './support/settings';
import { buildWorld } from './support/world';

const world = await buildWorld();
const referee = createReferee(world);
const journeys = await ltiJourneys(world, referee);
const operations = readOperations();

vi.setConfig({ testTimeout: 120_000 * SCALE });
// A 429 would hide what is behind it. The counts in the database go back with each reset.
const counting = vi.spyOn(RateLimiterMemory.prototype, 'consume');
counting.mockResolvedValue(new RateLimiterRes());

afterEach(() => {
  referee.reset();
  counting.mockClear();
  const faults = referee.faults.splice(0);
  expect(faults.length, faults.slice(0, 5).join('\n\n')).toBe(0);
});
afterAll(async () => {
  counting.mockRestore();
  vi.resetConfig();
  await world.stop();
});

const approaches = new Map<string, Promise<Approach>>();
function approachTo(id: string) {
  const operation = operations.find((each) => each.id === id)!;
  if (!approaches.has(id)) approaches.set(id, approach(world, referee, operation));
  return approaches.get(id)!;
}

describe('the OpenAPI document', () => {
  it.each(operations.map(({ id }) => id))('%s withstands odd input and strangers', async (id) => {
    await fuzzOperation(world, referee, await approachTo(id));
  });

  it('reads back whatever odd values it has stored', async () => {
    const all = [];
    for (const { id } of operations) all.push(await approachTo(id));
    for (let round = 0; round < SCALE; round++)
      expect(await readBack(world, referee, all, round)).toBeGreaterThan(0.8);
  });
});

it('has no route that reads a body past its limit', async () => {
  for (const { method, path, access, docs, body, bodyLimit, file } of productRoutes().routes) {
    if (method === 'get') continue;
    const { caller, call } = docs
      ? await approachTo(docs.id)
      : { caller: NOBODY, call: { method: method.toUpperCase(), target: path } };
    const limit = file?.mostBytes ?? bodyLimit ?? access.bodyBytes ?? MAX_BODY_BYTES;
    const status = await sendEndless(world.shop.url, caller, call, limit + 1);
    // An LTI endpoint refuses with a page. A route that takes no body answers without it.
    const refusal = path.startsWith('/lti/') ? 400 : 413;
    expect(status, path).toBe((body ?? file ?? access.bodyBytes) ? refusal : 200);
    referee.reset();
  }
});

it('imports odd and damaged staff lists, or refuses them', async () => {
  expect(await fuzzImport(world, referee)).toBeGreaterThanOrEqual(SCALE);
});

describe('LTI', () => {
  it.each(['learner', 'teacher', 'picker', 'register', 'keys'] as const)(
    'completes the %s journey when nothing is spoilt',
    async (name) => {
      expect(await journeys[name]({})).toBe(name);
    },
  );

  it("keeps apart two organisations that share an LMS's issuer and keys", async () => {
    const { tool, student, activity, connectionId } = world.theirs;
    const launch = (login: object, claims: object) =>
      journeys.learner({
        login: (own) => ({ ...own, ...login }),
        claims: (own) => ({ ...own, ...claims }),
      });
    const unnamed = { client_id: undefined, lti_deployment_id: undefined };
    expect(await launch({ ...unnamed, connection: connectionId }, {})).toBeUndefined();
    expect(await launch({}, { aud: tool.clientId })).toBeUndefined();
    expect(await launch({}, { [CLAIM.deployment]: tool.deployments[0] })).toBeUndefined();
    // The same person and activity are new ones here.
    expect(await launch({}, { sub: student.id, [CLAIM.resourceLink]: { id: activity.id } })).toBe(
      'learner',
    );
  });

  it('withstands odd requests and claims', () => fuzzLtiRequests(journeys, referee));

  // Last, since the server remembers what the LMS answered.
  it('withstands odd answers from the LMS', async () => {
    expect(await fuzzLmsAnswers(world, journeys, referee)).toBe(12 * SCALE);
  });
});
