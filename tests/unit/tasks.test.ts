import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Tasks, type Task } from '../../src/lib/player/tasks.js';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function start(tasks: Task[]) {
  const [onchange, onerror] = [vi.fn(), vi.fn()];
  const runner = new Tasks(tasks, { onchange, onerror });
  runner.run(1000);
  return { runner, onerror, loading: () => onchange.mock.lastCall?.[0] };
}

const after = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

test('Retry reruns only what failed', async () => {
  const [fine, slow] = [vi.fn(), vi.fn(() => after(500))];
  const flaky = vi.fn().mockRejectedValueOnce('offline');
  const { runner, onerror, loading } = start([fine, flaky, slow, Promise.resolve()]);
  await vi.advanceTimersByTimeAsync(1);
  expect(loading()).toMatchObject({ done: 2, total: 4, failure: { cause: 'offline' } });
  runner.run(1000);
  await vi.advanceTimersByTimeAsync(500);
  expect(loading()).toEqual({ done: 4, total: 4 });
  expect([fine, flaky, slow, onerror].map(({ mock }) => mock.calls.length)).toEqual([1, 2, 1, 1]);
  expect(vi.getTimerCount()).toBe(0);
});

test('a task that finishes after its timeout clears the failure', async () => {
  const { loading } = start([() => after(1500)]);
  await vi.advanceTimersByTimeAsync(1000);
  expect(loading().failure).toMatchObject({ kind: 'timeout' });
  await vi.advanceTimersByTimeAsync(500);
  expect(loading()).toEqual({ done: 1, total: 1 });
});

test('an abandoned attempt cannot fail its retry', async () => {
  const { runner, onerror, loading } = start([() => after(1200).then(() => Promise.reject())]);
  await vi.advanceTimersByTimeAsync(1000);
  runner.run(1000);
  await vi.advanceTimersByTimeAsync(500);
  expect(loading().failure).toBeUndefined();
  expect(onerror).toHaveBeenCalledOnce();
});
