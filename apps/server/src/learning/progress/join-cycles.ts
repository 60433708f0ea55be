import type { attempts, CourseSummary, moduleRecords } from './tables';

type ModuleRow = typeof moduleRecords.$inferSelect;
type AttemptRow = typeof attempts.$inferSelect;

/** One member's cycle of one course, or two of them that now count as one. */
export interface Cycle extends Pick<
  CourseSummary,
  'completedModules' | 'startedAt' | 'completedAt'
> {
  /** Where its rows came from. */
  from: { memberId: string; cycle: number }[];
  /** Null while it is current. */
  endedAt: number | null;
  lastActiveAt: number | null;
  modules: ModuleRow[];
  attempts: AttemptRow[];
}

const known = (times: (number | null)[]) => times.filter((time) => time !== null);
const least = (times: (number | null)[]) => known(times).sort((a, b) => a - b)[0] ?? null;
const most = (times: (number | null)[]) => known(times).sort((a, b) => b - a)[0] ?? null;

/** The first pass wins, or else the furthest lesson. Every attempt is kept, in order of time. */
function joinModule(rows: ModuleRow[], all: AttemptRow[]) {
  const passedAt = ({ completedAt }: ModuleRow) => completedAt ?? Number.MAX_SAFE_INTEGER;
  const best = rows.reduce((a, b) =>
    (passedAt(a) - passedAt(b) || b.percent - a.percent) <= 0 ? a : b,
  );
  const attempts = all
    .filter(({ moduleId }) => moduleId === best.moduleId)
    .sort((a, b) => a.startedAt - b.startedAt)
    .map((attempt, index) => ({ ...attempt, number: index + 1 }));
  const bestScore = most(rows.map((row) => row.bestScore));
  return { module: { ...best, bestScore, latestAttemptId: attempts.at(-1)?.id ?? null }, attempts };
}

function join(cycles: Cycle[], moduleIds: string[]): Cycle {
  const rows = cycles.flatMap(({ modules }) => modules);
  const tries = cycles.flatMap(({ attempts }) => attempts);
  const joined = [...new Set(rows.map(({ moduleId }) => moduleId))].map((id) =>
    joinModule(
      rows.filter(({ moduleId }) => moduleId === id),
      tries,
    ),
  );
  const modules = joined.map(({ module }) => module);
  const passes = known(
    moduleIds.map((id) => modules.find(({ moduleId }) => moduleId === id)?.completedAt ?? null),
  );
  const finishedTogether = passes.length === moduleIds.length ? most(passes) : null;
  return {
    from: cycles.flatMap(({ from }) => from),
    modules,
    attempts: joined.flatMap(({ attempts }) => attempts),
    completedModules: passes.length,
    startedAt: least(cycles.map(({ startedAt }) => startedAt)),
    completedAt: least(cycles.map(({ completedAt }) => completedAt)) ?? finishedTogether,
    lastActiveAt: most(cycles.map(({ lastActiveAt }) => lastActiveAt)),
    endedAt: null,
  };
}

/**
 * Two members' cycles of one course as one history, oldest first and ending in the current one.
 * Their current cycles count together, except that one becomes history if a later reset or a later
 * completion has overtaken it.
 */
export function joinCycles(cycles: Cycle[], moduleIds: string[], now: number): Cycle[] {
  const past = cycles.filter(({ endedAt }) => endedAt !== null);
  const current = cycles.filter(({ endedAt }) => endedAt === null);
  const lastReset = most(past.map(({ endedAt }) => endedAt)) ?? 0;
  const sinceReset = current.filter(
    ({ startedAt, lastActiveAt }) => startedAt === null || (lastActiveAt ?? 0) >= lastReset,
  );
  const completed = sinceReset.filter(({ completedAt }) => completedAt !== null);
  const earlier = completed
    .sort((a, b) => (a.completedAt ?? 0) - (b.completedAt ?? 0))
    .slice(0, -1);
  const continuing = sinceReset.filter((cycle) => !earlier.includes(cycle));
  const overtaken = current.filter((cycle) => !continuing.includes(cycle));
  const history = [...past, ...overtaken.map((cycle) => ({ ...cycle, endedAt: now }))];
  history.sort((a, b) => (a.startedAt ?? 0) - (b.startedAt ?? 0));
  return [...history, join(continuing, moduleIds)];
}
