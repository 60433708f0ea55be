import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { productRoutes } from '../../apps/server/src/app/routes';
import { ERROR_CODES } from '../../packages/player/src/errors/error-codes';
import { apiTerms, type ApiDocument } from './api-terms';
import { elements } from './manifest';
import { ADVICE, currentTerms, recordedTerms } from './record';
import { exportsOf } from './source';
import { breaches } from './terms';

const now = currentTerms();

it('keeps all that has been public', () => {
  expect(recordedTerms().size).toBeGreaterThan(1000);
  expect(breaches(recordedTerms(), now), ADVICE).toEqual([]);
});

it.each([
  '@cybershield/sdk > createHostClient > createLearnerToken',
  '@cybershield/player > CyberQuiz',
  '@cybershield/player > ModuleCompleteDetail > score',
  '<cyber-course> > attribute token-url',
  '<cyber-course> > property getToken',
  '<cyber-quiz> > event cyber-module-complete',
  '<cyber-progress> > style --cyber-accent',
  '<cyber-flashcards> > part button-primary',
  'GET /api/v1/courses',
  'Webhook course.completed > data > member',
])('notices the loss of %s', (key) => {
  const without = new Map(
    [...now].filter(([each]) => each !== key && !each.startsWith(`${key} >`)),
  );
  expect(breaches(now, without)).toEqual([`${key} was removed`]);
});

const TOKENS = '/api/v1/learner-tokens';
const whole = productRoutes().document as ApiDocument;
const document = { ...whole, paths: { [TOKENS]: whole.paths[TOKENS]! } };

/* eslint-disable @typescript-eslint/no-explicit-any -- each case edits the JSON freely */
type Edit = (parts: { post: any; body: any; reply: any }) => unknown;
function breachesAfter(edit: Edit): string {
  const edited: any = structuredClone(document);
  const { post } = edited.paths[TOKENS];
  const [body, reply] = [post.requestBody, post.responses[200]].map(({ content }) => {
    const { schema } = content['application/json'];
    return schema.$ref ? edited.components.schemas[schema.$ref.split('/').at(-1)] : schema;
  });
  edit({ post, body, reply });
  return breaches(apiTerms(document), apiTerms(edited)).join('\n');
}

it.each<[string, Edit]>([
  ['email is now required', ({ body }) => body.required.push('email')],
  [
    'team is new and required',
    ({ body }) => ((body.properties.team = {}), body.required.push('team')),
  ],
  ['name now has maxLength 5', ({ body }) => (body.properties.name.maxLength = 5)],
  ['name now takes only Ada', ({ body }) => (body.properties.name.enum = ['Ada'])],
  [
    'externalId no longer takes string',
    ({ body }) => (body.properties.externalId = { type: 'number' }),
  ],
  ['credential no longer has "apiKey"', ({ post }) => (post.security = [{ session: [] }])],
  ['token was removed', ({ reply }) => delete reply.properties.token],
  ['token may now be missing', ({ reply }) => (reply.required = [])],
  ['token may now be null', ({ reply }) => (reply.properties.token.type = ['string', 'null'])],
])('notices that %s', (breach, edit) => {
  expect(breachesAfter(edit)).toContain(breach);
});

it('lets the API grow and loosen', () => {
  const grow: Edit = ({ post, body, reply }) => {
    post.security.push({ session: [] });
    body.properties.team = { type: 'object', properties: { id: {} }, required: ['id'] };
    body.required = [];
    reply.properties.memberId = { type: 'string' };
    reply.required.push('memberId');
  };
  expect(breachesAfter(grow)).toBe('');
});

it('has the whole embed contract on one page', () => {
  const page = readFileSync('docs/embedding/embed-reference.md', 'utf8');
  const names = [
    ...elements().flatMap((each) => [
      `<${each.tagName}>`,
      ...[each.attributes, each.members, each.events, each.cssProperties, each.cssParts]
        .flat()
        .map(({ name }) => name),
    ]),
    ...Object.keys(ERROR_CODES),
    ...exportsOf('packages/player/src/index.ts').filter((name) =>
      /^(use|Cyber(?!.*Props))/.test(name),
    ),
  ];
  expect([...new Set(names)].filter((name) => !new RegExp(`\`${name}[\`(]`).test(page))).toEqual(
    [],
  );
});
