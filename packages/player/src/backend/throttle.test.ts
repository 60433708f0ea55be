import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { throttle } from './throttle';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('a stream of requests runs the task seldom, and one after a quiet spell at once', () => {
  const task = vi.fn();
  const request = throttle(task);
  for (let frame = 0; frame < 3600; frame += 1) {
    request();
    vi.advanceTimersByTime(16);
  }
  expect(task.mock.calls.length).toBeLessThanOrEqual(10);

  task.mockClear();
  vi.advanceTimersByTime(3000);
  request();
  vi.advanceTimersByTime(0);
  expect(task).toHaveBeenCalledOnce();
});

test('a task that causes the next request slows to one run in 15 seconds', () => {
  const task = vi.fn(() => request());
  const request: () => void = throttle(task);
  request();
  vi.advanceTimersByTime(60_000);
  task.mockClear();
  vi.advanceTimersByTime(60_000);
  expect(task).toHaveBeenCalledTimes(4);
});
