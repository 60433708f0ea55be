import { expect, it, onTestFinished } from 'vitest';
import { identities } from '../../people/members/tables';
import { readRecord } from '../../admin/members/record';
import { learnerWith } from '../../../test/support/api';
import { startServer } from '../../../test/support/server';
import { reading } from '../../platform/files/attach';
import { unpackFixture } from '../../../test/support/releases/fixtures';
import { newInstallation } from '../../../test/support/releases/folders';

it('starts a learner of release 0.1.0 again, with their passes kept and marked', async () => {
  const { path, database } = newInstallation();
  const { scorm, learner, secretKey, now } = unpackFixture('0.1.0', database);
  await reading(database, (client) =>
    client.execute({
      sql: "update file.identities set kind = 'scorm', issuer = ? where subject = ?",
      args: [scorm.origin, learner.externalId],
    }),
  );
  const server = await startServer({ dataDir: path, env: { SECRET_KEY: secretKey } });
  onTestFinished(() => server.stop());
  server.wait(now - server.deps.clock());

  const headers = { Authorization: `Bearer ${scorm.credential}`, Origin: scorm.origin };
  const launch = { learnerId: learner.externalId };
  const { token } = (await server.visitor(headers).post('/scorm/learner-token', launch)).body;
  const { courses } = await learnerWith(server.url, async () => token).client.getProgress();
  expect(courses).toMatchObject([{ status: 'not-started' }]);

  const marks = new Set<string>();
  for (const { kind, memberId } of await server.deps.database.orm.select().from(identities)) {
    const record = await readRecord(server.deps, memberId);
    const modules = record.courses.flatMap(({ cycles }) => cycles).flatMap((each) => each.modules);
    for (const { completedAt, via } of modules) if (completedAt) marks.add(`${kind}: ${via}`);
  }
  expect([...marks].filter((mark) => mark.includes('scorm'))).toEqual(['scorm: scorm']);
});
