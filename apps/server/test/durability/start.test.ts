import { expect, it, onTestFinished } from 'vitest';
import { countSeats } from '../../src/people/members/seats';
import { refusal, testLearner } from '../support/api';
import { productionIn, startProcess } from '../support/process';
import { databaseFor } from '../support/remote';
import { scratchFolder } from '../support/scratch';
import { startServer } from '../support/server';

it('starts two processes at once on a new database, which never oversell a seat', async () => {
  const folder = scratchFolder();
  onTestFinished(folder.remove);
  const env = { ...productionIn(folder.path), ...(await databaseFor(folder.path)) };
  const urls = await Promise.all(
    [1, 2].map(async () => {
      const { url, stop } = await startProcess(env);
      onTestFinished(async () => void (await stop('SIGKILL')));
      return url;
    }),
  );
  const operator = await startServer({ dataDir: folder.path });
  onTestFinished(operator.stop);
  const { id, key } = await operator.organisation(100);

  const outcomes = await Promise.all(
    Array.from({ length: 150 }, (_, index) =>
      refusal(testLearner(urls[index % 2]!, key.secret).getToken()),
    ),
  );
  expect(outcomes.filter((outcome) => outcome === 'accepted')).toHaveLength(100);
  expect(outcomes.filter((outcome) => outcome === '409 NO_SEATS')).toHaveLength(50);
  expect(await countSeats(operator.deps.database, id)).toEqual({ used: 100, seats: 100 });
});
