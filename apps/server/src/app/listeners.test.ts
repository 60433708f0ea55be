import { sql } from 'drizzle-orm';
import { expect, it } from 'vitest';
import { sharedServer } from '../../test/support/shared-server';
import { facts } from '../platform/db/tables';
import { modulePassed } from '../learning/events';
import { precondition } from '../platform/db/preconditions';
import { on } from '../platform/events';
import { LISTENERS } from './listeners';

const server = await sharedServer();
const org = await server.organisation();
const { deps } = server;

it("writes a listener's changes with the pass that caused them, or writes neither", async () => {
  let mayPass = false;
  deps.listeners = [
    ...LISTENERS,
    on(modulePassed, ({ database }, { moduleId, score }) => [
      database.orm.insert(facts).values({ name: `passed ${moduleId}`, value: String(score) }),
      ...(mayPass ? [] : [precondition(database, sql`false`)]),
    ]),
  ];
  const learner = org.learner();
  const effects = async () => ({
    audited: (await server.auditOf((await org.memberOf(learner)).id)).includes('module.completed'),
    heard: await deps.database.orm.all(
      sql`select name, value from facts where name like 'passed %'`,
    ),
  });

  deps.log.level = 'silent';
  await expect(learner.inModule('introduction').pass()).rejects.toThrow();
  expect(await effects()).toEqual({ audited: false, heard: [] });

  mayPass = true;
  await learner.inModule('strong-passwords').pass();
  expect(await effects()).toEqual({
    audited: true,
    heard: [{ name: 'passed strong-passwords', value: '100' }],
  });
});
