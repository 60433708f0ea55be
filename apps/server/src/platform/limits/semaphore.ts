/** Runs at most `most` jobs at a time for each key. The rest wait, in order. */
export function semaphore(most: number) {
  const lines = new Map<string, { running: number; waiting: (() => void)[] }>();

  return async <Result>(key: string, job: () => Promise<Result>): Promise<Result> => {
    const line = lines.get(key) ?? { running: 0, waiting: [] };
    lines.set(key, line);
    if (line.running < most) line.running += 1;
    else await new Promise<void>((resolve) => line.waiting.push(resolve));
    try {
      return await job();
    } finally {
      const next = line.waiting.shift();
      if (next) next();
      else if ((line.running -= 1) === 0) lines.delete(key);
    }
  };
}
