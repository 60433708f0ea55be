import { afterEach, describe, expect, it } from 'vitest';
import { refusal } from '../../../test/support/api';
import { serverWithReceiver } from '../../../test/support/webhooks';
import { createHostClient } from '@cybershield/sdk';

const { server, listening } = await serverWithReceiver();
const { org, collect } = await listening(undefined, ['member.created', 'member.updated']);
const host = createHostClient({ server: server.url, apiKey: org.key.secret });
let people = 0;
const save = (details: object) =>
  host.members.save({ externalId: `e-${++people}`, name: 'Ada Reid', ...details });
afterEach(collect);

it('announces a saved member once, as they were sent', async () => {
  const boss = await save({ role: 'manager' });
  expect(await collect()).toMatchObject([{ data: { member: { role: 'manager' } } }]);
  const details = { department: 'Finance', managerId: boss.id };
  await save(details);
  expect(await collect()).toMatchObject([{ type: 'member.created', data: { member: details } }]);
});

it.each(['externalId', 'status', 'departmnet'])('refuses to change %s, by name', async (field) => {
  const { id } = await save({});
  const edits = { name: 'Ada Roe', [field]: 'x@example.com' };
  await expect(host.members.change(id, edits)).rejects.toThrow(`"${field}" cannot be set`);
  expect((await host.members.getRecord(id)).member.name).toBe('Ada Reid');
});

it('refuses a misspelt field wherever leaving it out means something', async () => {
  await expect(save({ manager_id: 'm' })).rejects.toThrow('"manager_id"');
  const { id } = await save({});
  const withKey = server.visitor({ Authorization: `Bearer ${org.key.secret}` });
  const reply = await withKey.post(`/members/${id}/course-resets`, { courseID: 'x' });
  expect(reply.body.error.message).toContain('"courseID"');
});

describe('names', () => {
  const UNREADABLE = ['\u200b', '\u3164', '\u2800 \u200d', 'A\u2060', '\u0301', 'Ada \u202edieR'];
  it.each(UNREADABLE)('refuses %j', async (name) => {
    expect(await refusal(save({ name }))).toBe('400 INVALID_REQUEST');
  });

  it('keeps the joiners of real scripts, and drops the marks that pasting adds', async () => {
    for (const name of ['علی\u200cرضا', 'ශ්\u200dරී', '李']) {
      expect((await save({ name })).name).toBe(name);
    }
    expect((await save({ name: '\u202aAda Reid\u202c' })).name).toBe('Ada Reid');
  });

  it('holds a department to the same rules', async () => {
    expect((await save({ department: '\u200b' })).department).toBeNull();
    expect(await refusal(save({ department: '\u202eTI' }))).toBe('400 INVALID_REQUEST');
  });
});

describe('addresses', () => {
  const BAD = ['a@b..c', '<a@x.example>', 'a,b@x.example', 'a@x.example;', 'a\u200b@x.example', 7];
  it.each(BAD)('refuses to save %j, and leaves it out of a token', async (email) => {
    expect(await refusal(save({ email }))).toBe('400 INVALID_REQUEST');
    const learner = org.learner({ email: email as string });
    await learner.getToken();
    expect((await org.memberOf(learner)).email).toBeNull();
  });

  it.each(["o'brien+x@a-b.example", 'siân@tŷ.example', 'a@intranet'])('keeps %s', async (email) => {
    expect((await save({ email })).email).toBe(email);
  });
});
