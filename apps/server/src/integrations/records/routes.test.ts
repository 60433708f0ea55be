import { createHostClient } from '@cybershield/sdk';
import { expect, it, vi } from 'vitest';
import { BASICS, refusal } from '../../../test/support/api';
import { sharedServer } from '../../../test/support/shared-server';

const server = await sharedServer();
const org = await server.organisation();
const admin = await org.leader();
// Signing in moved the server's clock, and the database stamps changes by its own.
server.wait(Date.now() - server.deps.clock());
const host = createHostClient({ server: server.url, apiKey: org.key.secret });

const learners = ['a', 'b', 'c', 'd', 'e'].map((externalId) => org.learner({ externalId }));
for (const learner of learners.slice(1)) await learner.inModule('introduction').pass();
await learners[0]!.passCourse(BASICS);
await (await server.organisation()).learner().passCourse(BASICS);

async function outsideIds(rows: AsyncIterable<{ externalId: string | null }>) {
  const ids = [];
  for await (const { externalId } of rows) ids.push(externalId);
  return ids.sort();
}

/** A time later than all that has been written. */
async function fromNow() {
  const since = Date.now() + 1;
  await vi.waitUntil(() => Date.now() >= since, { interval: 1 });
  return { changedSince: new Date(since).toISOString() };
}

it("lists one organisation's progress and certificates, and gives the PDF", async () => {
  expect(await outsideIds(host.progress.all({ pageSize: 2 }))).toEqual(['a', 'b', 'c', 'd', 'e']);
  const { id: memberId } = await org.memberOf(learners[0]!);
  const [own] = (await learners[0]!.client.getProgress()).courses;
  expect((await host.progress.list({ memberId })).rows).toMatchObject([{ ...own, memberId }]);

  const { rows } = await host.certificates.list();
  expect(rows).toMatchObject([{ memberId, externalId: 'a', courseId: BASICS, cycle: 1 }]);
  expect(await (await host.certificates.download(rows[0]!)).text()).toMatch(/^%PDF/);
});

it('lists only what has changed since a time, resets, corrections and leavers included', async () => {
  const since = await fromNow();
  const changed = () =>
    Promise.all(
      [host.members, host.progress, host.certificates].map((list) => outsideIds(list.all(since))),
    );
  expect(await changed()).toEqual([[], [], []]);

  const [a, , c, d] = await Promise.all(
    learners.map(async (each) => (await org.memberOf(each)).id),
  );
  await learners[1]!.inModule('introduction').send({ type: 'open' });
  await host.members.reset(c!);
  await host.members.deactivate(d!);
  const { id } = (await host.certificates.list()).rows[0]!;
  await admin.call('PATCH', `/members/${a}/certificates/${id}`, { name: 'Ada Roe' });
  expect(await changed()).toEqual([['d'], ['b', 'c'], ['a']]);
});

it('skips nobody when rows go while it pages', async () => {
  const seen = [];
  for await (const { id, externalId } of host.members.all({
    pageSize: 1,
    role: 'employee',
    status: 'all',
  })) {
    seen.push(externalId);
    await host.members.delete(id);
  }
  expect(seen.sort()).toEqual(['a', 'b', 'c', 'd', 'e']);
});

it('refuses a time or a course that is none', async () => {
  await expect(host.progress.list({ changedSince: 'yesterday' })).rejects.toThrow(
    /changedSince: Give a time/,
  );
  expect(await refusal(host.progress.list({ courseId: 'knitting' }))).toBe('404 COURSE_NOT_FOUND');
});

it('calls a course in progress from its first step, as the list of members does', async () => {
  const other = await server.organisation();
  const { members, progress } = createHostClient({ server: server.url, apiKey: other.key.secret });
  const learner = other.learner();
  const lesson = learner.inModule('introduction');
  const statuses = async () => [
    (await members.list()).rows[0]?.progress,
    (await progress.list()).rows[0]?.status,
    (await learner.client.getProgress()).courses[0]?.status,
  ];
  await lesson.send({ type: 'open' });
  expect(await statuses()).toEqual(Array(3).fill('not-started'));
  await lesson.send(await lesson.allButLast(2));
  expect(await statuses()).toEqual(Array(3).fill('in-progress'));
});
