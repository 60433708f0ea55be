import type { Action, RefusalCode } from '@cybershield/core';
import type { ActionReply } from '../backend/backend';
import { codeOf, toProblem } from '../errors/problem';
import type { Queue } from './queue';
import { readProgress } from './read-progress';
import { receive } from './receive';
import { isAt } from './selectors';
import type { ModuleAddress, Pending, PlayerDeps } from './state';

type WithoutId<Each> = Each extends Action ? Omit<Each, 'id'> : never;
export type Draft = WithoutId<Action>;

/** Resolves true once the server has the action, and false if it will not take it. */
export type Send = (
  to: ModuleAddress & { cycle?: number },
  draft: Draft,
  peek?: boolean,
) => Promise<boolean>;

const TOO_SOON_DELAY_MS = 1000;

/** The refusals that mean our state is behind the server's, as when another tab has moved on. */
const OUT_OF_STEP: Record<Exclude<RefusalCode, 'TOO_SOON'>, true> = {
  STEP_NOT_FOUND: true,
  STEP_LOCKED: true,
  STEP_INCOMPLETE: true,
  ITEM_NOT_FOUND: true,
  OUT_OF_ORDER: true,
  QUESTION_NOT_ASKED: true,
  OPTION_NOT_FOUND: true,
  ALREADY_ANSWERED: true,
  ATTEMPT_NOT_FOUND: true,
  ATTEMPT_OPEN: true,
};

/** No retry can help these, so they must not hold up the queue. */
const NEVER_ACCEPTED = new Set([
  'COURSE_NOT_FOUND',
  'MODULE_NOT_FOUND',
  'SIGN_IN_REQUIRED',
  'INVALID_REQUEST',
]);

/** `crypto.randomUUID` is missing on an intranet served over plain HTTP. */
export const newId = () =>
  Array.from(crypto.getRandomValues(new Uint32Array(4)), (word) =>
    word.toString(16).padStart(8, '0'),
  ).join('');

/** Not worth sending on a later visit, whose own would replace them. */
const NOT_KEPT = new Set<Action['type']>(['open', 'video-position']);

export function createSender(
  deps: PlayerDeps,
  persist: Queue['add'],
  keep: (sent: Pending) => (() => void) | undefined,
) {
  const { store, backend, report } = deps;

  const cycleOf = (courseId: string) =>
    store.getState().progress.find((each) => each.courseId === courseId)?.cycle ?? 1;

  const catchUp = async () => store.setState(await readProgress(backend));

  async function act(sent: Pending) {
    const { courseId, moduleId, cycle, action, peek } = sent;
    const fetchModule = () => backend.getModule(courseId, moduleId);
    const now = store.getState();
    const [reply, known] = await Promise.all([
      (peek && backend.getModuleState?.(courseId, moduleId)) ||
        backend.act(courseId, moduleId, { cycle, action }),
      isAt(now, sent) ? (now.lesson?.module ?? fetchModule()) : undefined,
    ]);
    const edited = known && known.version !== reply.state.version;
    const whole: ActionReply = { result: {}, certificates: [], ...reply };
    receive(deps, sent, whole, edited ? await fetchModule() : known);
    // A pass may finish an assignment or put off a refresher, and a new cycle has new dates.
    const hasPassed = whole.result.quiz?.passed;
    const isAwaited = now.due.length > 0 || now.hasRefresher;
    if ((hasPassed && isAwaited) || reply.course.cycle > cycle) void persist(catchUp);
  }

  async function recover(sent: Pending, error: unknown) {
    const code = codeOf(error);
    if (code === 'STALE_CYCLE') await catchUp();
    const wiped = code === 'STALE_CYCLE' || code === 'PREVIEW_STATE_INVALID';
    if (wiped) {
      store.setState((now) => ({
        notice: code === 'STALE_CYCLE' ? 'courseReset' : 'moduleRestarted',
        ...(isAt(now, sent) && { lesson: null, restarts: now.restarts + 1 }),
      }));
    } else if (!Object.hasOwn(OUT_OF_STEP, code)) throw error;
    const action = { id: newId(), type: 'open' } as const;
    await act({ ...sent, cycle: cycleOf(sent.courseId), action, peek: false });
    if (wiped) deps.broadcast({ progressed: true });
  }

  /** Throws whatever should keep the action in the queue. */
  async function deliver(sent: Pending): Promise<boolean | 'too-soon'> {
    const outlived = sent.cycle < cycleOf(sent.courseId) && sent.action.type !== 'open';
    if (outlived) return false;
    try {
      await act(sent);
      return true;
    } catch (error) {
      const problem = toProblem(error);
      if (problem.code === 'TOO_SOON') return 'too-soon';
      if (problem.code === 'NAME_REQUIRED') store.setState({ needsName: true });
      else if (NEVER_ACCEPTED.has(problem.code)) {
        if (isAt(store.getState(), sent)) store.setState({ lessonProblem: problem });
        report(problem);
      } else await recover(sent, error);
      return false;
    }
  }

  async function submit(sent: Pending) {
    const forget = NOT_KEPT.has(sent.action.type) ? undefined : keep(sent);
    store.setState(({ pending }) => ({ pending: [...pending, sent] }));
    let outcome = await persist(() => deliver(sent));
    // The wait is outside the queue, so that it holds up nothing else.
    while (outcome === 'too-soon') {
      await new Promise((resolve) => setTimeout(resolve, TOO_SOON_DELAY_MS));
      outcome = await persist(() => deliver(sent));
    }
    store.setState(({ pending }) => ({ pending: pending.filter((each) => each !== sent) }));
    forget?.();
    return outcome;
  }

  const sendTo: Send = ({ courseId, moduleId, cycle = cycleOf(courseId) }, draft, peek) =>
    submit({ courseId, moduleId, cycle, peek, action: { ...draft, id: newId() } });
  return { sendTo, submit };
}
