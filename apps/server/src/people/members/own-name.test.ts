import { UNNAMED } from '@cybershield/core';
import { expect, it } from 'vitest';
import { refusal } from '../../../test/support/api';
import { sharedServer } from '../../../test/support/shared-server';

const org = await (await sharedServer()).organisation();

it('lets an unnamed learner take a lesson, and its quiz once they have given a name', async () => {
  const learner = org.learner({ name: UNNAMED });
  const module = learner.inModule('introduction');
  await module.finishLesson();
  expect((await learner.client.getProgress()).needsName).toBe(true);
  expect(await refusal(module.startQuiz())).toBe('409 NAME_REQUIRED');
  for (const name of [' ', UNNAMED]) {
    expect(await refusal(learner.client.giveName(name))).toBe('400 INVALID_REQUEST');
  }

  await learner.client.giveName(' Siân  Ŵyn ');
  expect((await org.memberOf(learner)).name).toBe('Siân Ŵyn');
  expect((await learner.client.getProgress()).needsName).toBeUndefined();
  expect(await refusal(module.startQuiz())).toBe('accepted');
});

it('takes the same name again, but never another in its place', async () => {
  const { client } = org.learner({ name: 'Ada Reid' });
  expect(await refusal(client.giveName('Ada Reid'))).toBe('accepted');
  expect(await refusal(client.giveName('Bo Chen'))).toBe('409 ALREADY_NAMED');
});
