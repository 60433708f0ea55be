import { expect, test } from 'vitest';
import { billingItem, seatsItem } from './subscription-items';

const urgent = (title: string) => ({ title, to: '?tab=account', isUrgent: true });

test('an unpaid renewal needs attention, and is named ahead of the end that it would bring', () => {
  for (const status of ['active', 'ending-soon'] as const) {
    const item = billingItem({ status, online: { state: 'overdue' } });
    expect(item).toMatchObject(urgent('Your renewal is unpaid'));
  }
});

test('a subscription needs attention once it is about to end, however it was bought', () => {
  for (const online of [null, { state: 'cancelling' }] as const) {
    expect(billingItem({ status: 'active', online })).toBe(false);
    const item = billingItem({ status: 'ending-soon', online });
    expect(item).toMatchObject(urgent('Your subscription ends soon'));
  }
});

test.each([
  [16, 20, false],
  [17, 20, 'Only 3 seats left'],
  [19, 20, 'Only 1 seat left'],
  [20, 20, 'No seats left'],
  [0, 3, false],
  [2, 4, false],
  [2, 3, 'Only 1 seat left'],
])('%i of %i seats in use gives: %s', (seatsUsed, seats, title) => {
  const item = seatsItem({ seats, seatsUsed });
  expect(item && item.title).toBe(title);
});
