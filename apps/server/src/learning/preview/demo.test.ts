import { lessonActions, quizActions, type ActionDraft } from '@cybershield/core';
import { sql } from 'drizzle-orm';
import { expect, it } from 'vitest';
import { seedAccount } from '../../../test/support/accounts';
import { BASICS, COURSES } from '../../../test/support/api';
import { sharedServer } from '../../../test/support/shared-server';
import { testVisitor } from '../../../test/support/visitor';
import { DEMO_REQUESTS_PER_MINUTE } from './demo';

const server = await sharedServer();
const newUser = async () => (await seedAccount(server)).signedIn();
const user = await newUser();
const open = { id: 'opening-it', type: 'open' };
const inDemo = (moduleId: string, courseId = BASICS) =>
  `/demo/courses/${courseId}/modules/${moduleId}`;

it('plays all of Basics to a pass without watching a video, and writes nothing', async () => {
  const rowsChanged = () => server.deps.database.orm.get(sql`select total_changes()`);
  // The session's own idle time is the one thing that a lesson moves, and this header holds it.
  const headers = { 'X-Background': '1' };
  const before = await rowsChanged();
  for (const module of COURSES[0].modules) {
    const path = `${inDemo(module.id)}/actions`;
    expect((await user.call('GET', inDemo(module.id), null, headers)).body.id).toBe(module.id);
    let reply = await user.call('POST', path, { action: open }, headers);
    const send = async (draft: ActionDraft) => {
      const action = { ...draft, id: crypto.randomUUID() };
      reply = await user.call('POST', path, { saved: reply.body.saved, action }, headers);
      expect(reply.outcome).toBe('200');
    };
    for (const draft of lessonActions(module, 'watched')) {
      if (!draft.type.startsWith('video-')) await send(draft);
    }
    await send({ type: 'start-quiz' });
    for (const draft of quizActions(module, reply.body.state.attempt)) await send(draft);
    expect(reply.body.result.quiz.passed).toBe(true);
  }
  expect(await rowsChanged()).toEqual(before);
});

it('lets a video end early, where free access does not', async () => {
  const action = { id: 'at-the-end', type: 'video-finished', stepId: 'video', ending: 'watched' };
  const finish = (path: string) => user.post(`${path}/actions`, { action });
  expect((await finish(inDemo('introduction'))).outcome).toBe('200');
  const free = await finish(`/preview/courses/${BASICS}/modules/introduction`);
  expect(free.body.error.code).toBe('TOO_SOON');
});

it('refuses another course, a member and a caller with no session', async () => {
  const member = await (await (await server.organisation()).account()).signedIn();
  const attempts = [
    ...COURSES.slice(1).map(
      ({ id, modules }) => [user, inDemo(modules[0].id, id), '403 PERMISSION_DENIED'] as const,
    ),
    [user, inDemo(COURSES[1]!.modules[0].id), '404 MODULE_NOT_FOUND'],
    [member, inDemo('phishing'), '403 PERMISSION_DENIED'],
    [testVisitor(server.url), inDemo('phishing'), '401 SIGN_IN_REQUIRED'],
  ] as const;
  for (const [caller, path, outcome] of attempts) {
    expect((await caller.get(path)).outcome).toBe(outcome);
    expect((await caller.post(`${path}/actions`, { action: open })).outcome).toBe(outcome);
  }
});

it('seals a state that opens in no other module, nor in free access, nor as a token', async () => {
  const act = (path: string, saved?: string) =>
    user.post(`${path}/actions`, { saved, action: open });
  const free = `/preview/courses/${BASICS}/modules/introduction`;
  const { saved } = (await act(inDemo('introduction'))).body;
  const refusals = [
    await act(inDemo('phishing'), saved),
    await act(inDemo('introduction'), `x${saved}`),
    await act(free, saved),
    await act(inDemo('introduction'), (await act(free)).body.saved),
  ];
  for (const { outcome } of refusals) expect(outcome).toBe('400 PREVIEW_STATE_INVALID');

  const bearer = testVisitor(server.url, { Authorization: `Bearer ${saved}` });
  const recorded = `/me/courses/${BASICS}/modules/introduction/actions`;
  const reply = await bearer.post(recorded, { cycle: 1, action: open });
  expect(reply.outcome).toBe('401 TOKEN_INVALID');
});

it('limits each account', async () => {
  const eager = await newUser();
  for (let count = 0; count < DEMO_REQUESTS_PER_MINUTE; count += 1) {
    expect((await eager.get(inDemo('none'))).status).toBe(404);
  }
  expect((await eager.get(inDemo('phishing'))).outcome).toBe('429 RATE_LIMITED');
  expect((await user.get(inDemo('phishing'))).outcome).toBe('200');
});
