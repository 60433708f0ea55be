/** Runs jobs that share a key one after another, and all others side by side. */
export function oneAtATime() {
  const latest = new Map<string, Promise<unknown>>();

  return async <Result>(key: string, job: () => Promise<Result>): Promise<Result> => {
    const result = latest.get(key)?.then(job, job) ?? job();
    latest.set(key, result);
    try {
      return await result;
    } finally {
      if (latest.get(key) === result) latest.delete(key);
    }
  };
}
