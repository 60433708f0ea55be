import { sql } from 'drizzle-orm';
import { EventEmitter, once } from 'node:events';
import { expect, it } from 'vitest';
import { sharedServer } from '../../../test/support/shared-server';
import { deliverDue } from '../../../test/support/deliver';
import { DELIVERY_HANDLERS } from '../../app/domains';
import { createDispatcher } from './deliver';
import { queueDelivery, payloadCipher } from './queue';
import { outbox } from './tables';

const { deps, wait } = await sharedServer();

const queue = (lane: string, subject: string, id = subject) =>
  deps.database.write([
    queueDelivery(deps, {
      id,
      kind: 'mail',
      lane,
      recipient: lane,
      summary: subject,
      payload: {
        to: { name: 'Ada', address: 'ada@example.com' },
        letter: { subject, heading: '', paragraphs: [] },
      },
    }),
  ]);

/** A receiver that holds anything called "slow" until it is told to answer. */
function receiver() {
  const events = new EventEmitter().setMaxListeners(0);
  const answering = once(events, 'answer');
  const begun: string[] = [];
  deps.mailer = {
    async send(_, { subject }) {
      begun.push(subject);
      if (subject.startsWith('slow')) await answering;
    },
  };
  return { begun, answer: () => events.emit('answer') };
}

it('goes on delivering in one lane while another is full and stuck', async () => {
  const { begun, answer } = receiver();
  const dispatcher = createDispatcher(deps, DELIVERY_HANDLERS);
  for (let count = 0; count < 10; count++) await queue('stuck', `slow ${count}`);
  await dispatcher.dispatch();
  await expect.poll(() => begun, { timeout: 20_000 }).toHaveLength(4);

  await queue('free', 'quick');
  await dispatcher.dispatch();
  await expect.poll(() => begun.slice(4), { timeout: 20_000 }).toEqual(['quick']);

  answer();
  await dispatcher.settled();
  expect(begun).toHaveLength(11);
});

it('sends only the latest of a replaced delivery, and never beside the one under way', async () => {
  const { begun, answer } = receiver();
  await queue('one', 'unsent', 'same');
  await queue('one', 'slow', 'same');
  const first = deliverDue(deps);
  await expect.poll(() => begun, { timeout: 20_000 }).toEqual(['slow']);

  await queue('one', 'overtaken', 'same');
  await queue('one', 'latest', 'same');
  // As another process would.
  await deliverDue(deps);
  expect(begun).toEqual(['slow']);

  answer();
  await first;
  expect(begun).toEqual(['slow', 'latest']);
});

it('leaves a delivery to the process that took over from a stalled one', async () => {
  const stalled = receiver();
  await queue('late', 'slow');
  const stopping = new AbortController();
  const first = createDispatcher(deps, DELIVERY_HANDLERS, stopping.signal);
  await first.dispatch();
  await expect.poll(() => stalled.begun, { timeout: 20_000 }).toHaveLength(1);
  stopping.abort();

  wait(6 * 60_000);
  const successor = receiver();
  const second = deliverDue(deps);
  await expect.poll(() => successor.begun, { timeout: 20_000 }).toHaveLength(1);
  await queue('late', 'replacement', 'slow');
  stalled.answer();
  await first.settled();
  await deliverDue(deps);
  expect(successor.begun).toEqual(['slow']);
  successor.answer();
  await second;
});

it('repeats no mail that went while the database could not be written', async () => {
  const { begun, answer } = receiver();
  await queue('full', 'slow but sent');
  const delivering = deliverDue(deps);
  await expect.poll(() => begun, { timeout: 20_000 }).toHaveLength(1);
  // It fails one write, since a fault replaces the connection.
  await deps.database.orm.run(sql`pragma query_only = true`);
  answer();
  await delivering;
  wait(6 * 60_000);
  await deliverDue(deps);
  expect(begun).toHaveLength(1);
});

it('gives up at once on a payload that does not fit its schema, and keeps it', async () => {
  const delivery = { id: 'odd', kind: 'mail', lane: 'odd', recipient: '', summary: '' } as const;
  const payload = { to: { name: 'Ada', address: 'ada@example.com' } };
  await deps.database.write([queueDelivery(deps, { ...delivery, payload })]);
  await deliverDue(deps);
  const row = (await deps.database.orm.select().from(outbox)).find(({ id }) => id === 'odd')!;
  expect(row).toMatchObject({
    status: 'failed',
    lastError: 'This mail is not in a known form: payload.letter.',
  });
  expect(payloadCipher.decrypt(deps.settings.secretKey, row.payload)).toEqual(payload);
});
