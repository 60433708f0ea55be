import { quizActions, type ActionDraft } from '@cybershield/core';
import { createPreviewClient } from '@cybershield/sdk';
import { expect, it } from 'vitest';
import { BASICS, refusal } from '../../../test/support/api';
import { sharedServer } from '../../../test/support/shared-server';

const server = await sharedServer();
const org = await server.organisation();
const free = createPreviewClient({ server: server.url });
const request = (draft: ActionDraft, saved?: string) => ({
  saved,
  action: { ...draft, id: crypto.randomUUID() },
});
const start = request({ type: 'start-quiz' });

it('marks a practice quiz one answer at a time, and records nothing', async () => {
  const learner = org.learner();
  const { module, state } = learner.inModule('phishing');
  const before = [await learner.client.getProgress(), await state()];
  let reply = await learner.client.practise(BASICS, module.id, start);
  expect(JSON.stringify(reply) + Buffer.from(reply.saved.split('.')[0]!, 'base64url')).not.toMatch(
    /"(correct|correctOptionId|why|tells)"/,
  );

  for (const [index, draft] of quizActions(module, reply.state.attempt!).entries()) {
    reply = await learner.client.practise(BASICS, module.id, request(draft, reply.saved));
    expect(reply.state.attempt!.feedback).toHaveLength(index + 1);
  }
  expect(reply.result.quiz?.passed).toBe(true);
  expect([await learner.client.getProgress(), await state()]).toEqual(before);
});

it('is closed while a graded attempt is open', async () => {
  const learner = org.learner();
  const lesson = learner.inModule('introduction');
  const early = await learner.client.practise(BASICS, 'introduction', start);
  const [answer] = quizActions(lesson.module, early.state.attempt!);
  await lesson.allButLast();
  for (const each of [start, request(answer!, early.saved)]) {
    expect(await refusal(learner.client.practise(BASICS, 'introduction', each))).toBe(
      '409 ATTEMPT_OPEN',
    );
  }
});

it('opens only the free modules without a token, and unlocks nothing outside practice', async () => {
  expect(await refusal(free.practise(BASICS, 'phishing', start))).toMatch(/SIGN_IN_REQUIRED/);
  const { saved } = await free.practise(BASICS, 'introduction', start);
  expect(await refusal(free.act(BASICS, 'introduction', request({ type: 'open' }, saved)))).toMatch(
    /PREVIEW_STATE_INVALID/,
  );
  const onward = request({ type: 'continue', stepId: 'video' });
  expect(await refusal(free.practise(BASICS, 'introduction', onward))).toBe('400 INVALID_REQUEST');
});
