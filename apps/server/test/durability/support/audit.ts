import { eq, ne, sql } from 'drizzle-orm';
import { expect } from 'vitest';
import { certificates } from '../../../src/learning/certificates/tables';
import { attempts, moduleRecords } from '../../../src/learning/progress/tables';
import { identities } from '../../../src/people/members/tables';
import { outbox } from '../../../src/platform/outbox/tables';
import type { TestServer } from '../../support/server';
import { MODULES, type Ledger } from './load';
import type { Site } from './site';

/** What has arrived, by what it is about, with the id under which each copy came. */
function takeMessages({ smtp, inbox }: Site) {
  const mail = smtp.received
    .splice(0)
    .map(({ recipients, messageId }) => [recipients[0], messageId]);
  const webhooks = inbox.received.splice(0).map(({ body, headers }) => {
    const { member, moduleId, certificate } = JSON.parse(body).data;
    return [certificate?.id ?? `${member.id} ${moduleId}`, headers['webhook-id']];
  });
  const copies = new Map<string, string[]>();
  for (const [about, id] of [...mail, ...webhooks])
    copies.set(about, [...(copies.get(about) ?? []), id]);
  return copies;
}

async function auditLearner(
  { deps }: TestServer,
  { lms }: Site,
  learner: Ledger['learners'][number],
) {
  const { orm } = deps.database;
  const [identity] = await orm
    .select()
    .from(identities)
    .where(eq(identities.subject, learner.person.id));
  const { memberId } = identity!;
  const records = await orm
    .select()
    .from(moduleRecords)
    .where(eq(moduleRecords.memberId, memberId));
  const quizzes = await orm.select().from(attempts).where(eq(attempts.memberId, memberId));
  const issued = await orm.select().from(certificates).where(eq(certificates.memberId, memberId));

  for (const { id, stepsDone, answers, isPassed } of learner.modules) {
    const record = records.find(({ moduleId }) => moduleId === id);
    const stored = quizzes
      .filter(({ moduleId }) => moduleId === id)
      .flatMap((quiz) => quiz.answers);
    expect(record?.lesson.stepsDone ?? []).toEqual(expect.arrayContaining(stepsDone));
    expect(answers).toMatchObject(
      stored.slice(0, answers.length).map(({ optionId }) => ({ optionId })),
    );
    if (isPassed) expect(record?.completedAt).toEqual(expect.any(Number));
  }

  // A commit whose reply was lost must be whole too, so the rest goes by what is stored.
  const passes = records.filter(({ completedAt }) => completedAt !== null);
  expect(issued).toHaveLength(passes.length === MODULES.length ? 1 : 0);
  expect(issued.map(({ id }) => id)).toEqual(expect.arrayContaining(learner.certificates));
  expect(lms.gradeOf(learner.activity, learner.person)).toBe(issued.length > 0 ? 100 : null);
  return [
    ...passes.map(({ moduleId }) => `${memberId} ${moduleId}`),
    ...issued.map(({ id }) => id),
  ];
}

/** Fails unless all that was acknowledged is in the database, the gradebook and the inboxes. Gives the counts. */
export async function audit(site: Site, ledger: Ledger) {
  const server = await site.reopen();
  try {
    const { orm } = server.deps.database;
    expect(await orm.all(sql`pragma integrity_check`)).toEqual([{ integrity_check: 'ok' }]);
    expect(await orm.select().from(outbox).where(ne(outbox.status, 'delivered'))).toEqual([]);

    const announced: string[] = [];
    for (const learner of ledger.learners)
      announced.push(...(await auditLearner(server, site, learner)));
    const copies = takeMessages(site);
    expect([...ledger.invited, ...announced].filter((about) => !copies.has(about))).toEqual([]);
    expect([...copies].filter(([, ids]) => new Set(ids).size > 1)).toEqual([]);

    const modules = ledger.learners.flatMap((learner) => learner.modules);
    return {
      actions: ledger.actions,
      answers: modules.flatMap(({ answers }) => answers).length,
      passes: modules.filter(({ isPassed }) => isPassed).length,
      certificates: ledger.learners.flatMap((learner) => learner.certificates).length,
      gradebookRows: ledger.learners.filter((learner) => learner.certificates.length > 0).length,
      mails: ledger.invited.length,
      webhooks: announced.length,
      /** Messages that arrived again under the same id. */
      repeats: [...copies.values()].flat().length - copies.size,
    };
  } finally {
    await server.stop();
  }
}
