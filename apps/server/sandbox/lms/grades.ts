import { Hono, type Context } from 'hono';
import { z } from 'zod';
import { requireMedia, type AccessTokens } from './access-tokens';
import { pageOf } from './paging';
import { isLearner, type Site } from './site';
import { byId, parse, Refusal, type LineItem, type Score } from './state';
import { MEDIA, SCOPE } from './vocabulary';

export const column = z.object({
  scoreMaximum: z.number().positive(),
  label: z.string().min(1).optional(),
  resourceId: z.string().optional(),
  tag: z.string().optional(),
});
const newLineItem = column
  .required({ label: true })
  .extend({ resourceLinkId: z.string().optional() });

const score = z
  .object({
    userId: z.string(),
    timestamp: z.iso.datetime({ offset: true }),
    activityProgress: z.enum(['Initialized', 'Started', 'InProgress', 'Submitted', 'Completed']),
    gradingProgress: z.enum(['FullyGraded', 'Pending', 'PendingManual', 'Failed', 'NotReady']),
    scoreGiven: z.number().min(0).nullish(),
    scoreMaximum: z.number().positive().optional(),
    comment: z.string().optional(),
    submission: z.object({ submittedAt: z.iso.datetime({ offset: true }).optional() }).optional(),
  })
  .refine(({ scoreGiven, scoreMaximum }) => typeof scoreGiven !== 'number' || scoreMaximum, {
    message: 'scoreGiven needs scoreMaximum',
  });

const second = (timestamp: string) => Math.floor(Date.parse(timestamp) / 1000);

/** Moodle answers a score that is not the latest with 409. Others say so only in their words. */
function staleScore(family: string) {
  const words = {
    canvas: 'Its time is before last updated timestamp.',
    openedx: 'Its time can only be updated to a later point in time.',
  }[family];
  return new Refusal(words ? 400 : 409, 'stale_score', words ?? 'It has an earlier timestamp.');
}

/** In Canvas even a score for work in progress is an attempt, unless it repeats a time of handing in. */
const attemptsIn = (scores: Score[]) =>
  new Set(
    scores
      .filter((each) => each.activityProgress !== 'Initialized')
      .map((each) => each.submittedAt),
  ).size;

/** Takes a score as Moodle does, with Canvas's rules for attempts. */
function record(site: Site, item: LineItem, sent: z.infer<typeof score>) {
  const { userId, timestamp, activityProgress, comment, scoreGiven, scoreMaximum = 1 } = sent;
  const person = site.peopleIn(site.courseOf(item)).find(({ id }) => id === userId);
  if (!person || !isLearner(person))
    throw new Refusal(400, 'not_gradable', 'That user is not a learner in this course.');

  const { family, attemptLimit } = site.state.switches;
  const earlier = site.scoresOf(item, person);
  if (earlier.some((each) => second(each.timestamp) >= second(timestamp))) throw staleScore(family);
  const submittedAt = sent.submission?.submittedAt ?? timestamp;
  if (sent.submission?.submittedAt && second(submittedAt) > site.now() + 60)
    throw new Refusal(400, 'invalid_request', 'Its submittedAt is in the future.');
  if (attemptsIn(earlier) >= (attemptLimit ?? Infinity))
    throw new Refusal(
      422,
      'attempt_limit',
      'The maximum number of allowed attempts has been reached.',
    );

  // Anything short of a final mark empties the cell, and a lower mark replaces a higher.
  const isMark = typeof scoreGiven === 'number' && sent.gradingProgress === 'FullyGraded';
  const grade = isMark ? (scoreGiven * item.scoreMaximum) / scoreMaximum : null;
  site.state.scores.push({
    lineItemId: item.id,
    userId,
    grade,
    activityProgress,
    timestamp,
    submittedAt,
    comment,
  });
}

/** Assignment and Grade Services. */
export function gradeService(site: Site, { requireScope }: AccessTokens): Hono {
  const { state } = site;
  const toRead = [SCOPE.lineItems, SCOPE.readLineItems];

  function itemsOf(c: Context, scopes: string[]) {
    const { tool, course } = requireScope(c, ...scopes);
    return state.lineItems.filter((item) => item.toolId === tool.id && item.courseId === course.id);
  }
  const itemOf = (c: Context, scopes: string[]) => byId(itemsOf(c, scopes), c.req.param('id'));

  function toWire(item: LineItem) {
    const { label, scoreMaximum, resourceLinkId, resourceId, tag } = item;
    return { id: site.lineItemUrl(item), label, scoreMaximum, resourceLinkId, resourceId, tag };
  }

  function reply(c: Context, type: string, body: object) {
    requireMedia(c, 'Accept', type);
    return c.json(body, 200, { 'Content-Type': type });
  }

  async function bodyOf<Shape>(c: Context, type: string, schema: z.ZodType<Shape>) {
    requireMedia(c, 'Content-Type', type);
    return parse(schema, await c.req.json().catch(() => null));
  }

  return new Hono()
    .basePath('/services/:courseId/lineitems')
    .get('/', (c) => {
      const matches = (name: string, value?: string) =>
        [undefined, value].includes(c.req.query(name));
      const items = itemsOf(c, toRead).filter(
        ({ resourceLinkId, resourceId, tag }) =>
          matches('resource_link_id', resourceLinkId) &&
          matches('resource_id', resourceId) &&
          matches('tag', tag),
      );
      return reply(c, MEDIA.lineItems, pageOf(c, site, items).map(toWire));
    })
    .post('/', async (c) => {
      const { tool, course } = requireScope(c, SCOPE.lineItems);
      const sent = await bodyOf(c, MEDIA.lineItem, newLineItem);
      const own = state.activities.filter(
        (each) => each.toolId === tool.id && each.courseId === course.id,
      );
      if (sent.resourceLinkId) {
        const { id } = byId(own, sent.resourceLinkId);
        // Canvas offers its list of columns to every link, but only an assignment may add to it.
        const isAssignment = state.lineItems.some(({ resourceLinkId }) => resourceLinkId === id);
        if (state.switches.family === 'canvas' && !isAssignment) return c.body(null, 412);
      }
      const item = site.addLineItem({ ...sent, toolId: tool.id, courseId: course.id });
      return c.json(toWire(item), 201, { 'Content-Type': MEDIA.lineItem });
    })
    .get('/:id/lineitem', (c) => reply(c, MEDIA.lineItem, toWire(itemOf(c, toRead))))
    .get('/:id/lineitem/results', (c) => {
      const item = itemOf(c, [SCOPE.results]);
      const scoreOf = site.lineItemUrl(item);
      const results = site.peopleIn(site.courseOf(item)).flatMap((person) => {
        const latest = site.scoresOf(item, person).at(-1);
        if (!latest || ![undefined, person.id].includes(c.req.query('user_id'))) return [];
        const id = `${scoreOf.replace('?', '/results?')}&user_id=${person.id}`;
        const mark = { resultScore: latest.grade ?? undefined, resultMaximum: item.scoreMaximum };
        return { id, scoreOf, userId: person.id, ...mark };
      });
      return reply(c, MEDIA.results, pageOf(c, site, results));
    })
    .post('/:id/lineitem/scores', async (c) => {
      const item = itemOf(c, [SCOPE.scores]);
      record(site, item, await bodyOf(c, MEDIA.score, score));
      return c.body(null, 200);
    });
}
