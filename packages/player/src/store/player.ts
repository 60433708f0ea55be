import { withBrandedTitles } from '@cybershield/core';
import { createStore } from 'zustand';
import type { Backend } from '../backend/backend';
import type { Session } from '../backend/session';
import { withContact } from '../brand/with-contact';
import { notFound, toProblem, type Problem } from '../errors/problem';
import { dropUnsent, keepUnsent, unsentKeys, type UnsentWork } from '../unsent/storage';
import { createNavigation } from './navigation';
import { createSyncChannel, type SyncMessage } from './sync-messages';
import { createQueue } from './queue';
import { readProgress } from './read-progress';
import { findCourse, seenItems } from './selectors';
import { createSender, type Draft } from './sender';
import { watchForSlowness } from './slowness';
import { INITIAL_STATE, type Emit, type PlayerState, type PlayerDeps } from './state';

export type Player = ReturnType<typeof createPlayer>;

/** From a brand that the host has given, in which case the backend is not asked for one. */
export interface Names {
  productName: string;
  contactName?: string;
}

/** One player's state and everything that changes it. Creating one starts nothing. */
export function createPlayer(source: Backend, emit: Emit, given?: Names, session?: Session) {
  const asksBrand = !given && source.getBrand;
  const store = createStore<PlayerState>(() => ({
    ...INITIAL_STATE,
    brand: asksBrand ? undefined : null,
  }));
  const backend = withContact(
    source,
    () => given?.contactName ?? store.getState().brand?.contact?.name,
  );
  const report = ({ code, message, fix, requestId }: Problem) =>
    emit('onError', { code, message, fix, ...(requestId && { requestId }) });
  const { broadcast, listen } = createSyncChannel(onSyncMessage);
  const deps: PlayerDeps = { store, backend, emit, report, broadcast };

  let attached = true;
  let stuckOn: string | null = null;
  let wanted: { courseId?: string; moduleId?: string } = {};
  let readyFor: string | null | undefined;

  const keptKeys = new Set<string>();
  /** Keeps work for a later visit, until the function that it gives back is called. */
  function keep(work: UnsentWork) {
    const learnerId = session?.learnerId();
    if (!learnerId || session?.hasEnded()) return undefined;
    const key = keepUnsent(learnerId, work);
    keptKeys.add(key);
    return () => void (keptKeys.delete(key), dropUnsent(key));
  }

  const queue = createQueue({
    isDetached: () => !attached,
    onStuck(problem) {
      // Work that was not already waiting may be the next person's, done on the last one's screen.
      if (problem.code === 'LEARNER_CHANGED' && !stuckOn) keptKeys.forEach(dropUnsent);
      // A temporary fault leaves the screen as it is, if there is one to leave.
      const { busy, temporary } = problem;
      const reconnecting = busy || (temporary && store.getState().catalogue !== null);
      store.setState({ reconnecting, isServerBusy: busy, problem: reconnecting ? null : problem });
      if (stuckOn !== problem.code && problem.code !== 'SIGNED_OUT') report(problem);
      stuckOn = problem.code;
    },
    onClear() {
      stuckOn = null;
      store.setState({ reconnecting: false, isServerBusy: false, problem: null });
      broadcast({ recovered: true });
    },
  });
  const watch = watchForSlowness(store);
  /** Runs a request until it succeeds, showing any failure as the player's own. */
  const persist = <Result>(request: () => Promise<Result>) => queue.add(() => watch(request()));
  const { sendTo, submit } = createSender(deps, persist, keep);
  const navigation = createNavigation(deps, sendTo);

  let loading: Promise<void> | undefined;
  const load = () =>
    (loading ??= persist(async () => {
      const [catalogue, progress] = await Promise.all([
        backend.getCatalogue(),
        readProgress(backend),
        // Kept as soon as it comes, so that a refusal of the rest is in the brand too.
        asksBrand && backend.getBrand?.().then((brand) => store.setState({ brand })),
      ]);
      const titled = withBrandedTitles(catalogue.courses, given ?? store.getState().brand);
      store.setState({ catalogue: { courses: titled }, ...progress });
      await resendOnce();
    }));

  async function resendOnce(): Promise<void> {
    const learnerId = session?.learnerId();
    if (!session || !learnerId || session.hasResent || unsentKeys().length === 0) return;
    session.hasResent = true;
    const code = await import('../unsent/resend').catch(() => undefined);
    code?.resend(player, learnerId);
  }

  const tellReady = (courseId: string | null) =>
    emit('onReady', { courseId, mode: backend.mode, name: store.getState().name });

  /** Catches up with another player on the page. Only that one tells its host. */
  function onSyncMessage({ moduleId, progressed, recovered }: SyncMessage) {
    if (recovered) return queue.wake();
    const { lesson } = store.getState();
    if (lesson && (progressed || lesson.moduleId === moduleId)) {
      void sendTo(lesson, { type: 'open' }, true);
    }
    if (!progressed || !loading) return;
    void persist(async () => store.setState(await readProgress(backend)));
  }

  /** Shows what the host has asked for. The latest request wins. */
  async function show(courseId?: string, moduleId?: string) {
    const request = (wanted = { courseId, moduleId });
    await load();
    if (request !== wanted) return;

    const course = findCourse(store.getState(), courseId ?? null);
    if (courseId && !course) {
      const courses = store.getState().catalogue?.courses ?? [];
      const problem = toProblem(notFound('course', courseId, courses));
      store.setState({ problem });
      return report(problem);
    }
    if (stuckOn === null) store.setState({ problem: null });
    await (course
      ? navigation.openCourse(course, moduleId, false)
      : navigation.openCatalogue(false));
    if (request !== wanted || readyFor === (courseId ?? null)) return;
    readyFor = courseId ?? null;
    tellReady(readyFor);
  }

  async function send(draft: Draft): Promise<boolean> {
    const { lesson } = store.getState();
    return lesson !== null && sendTo(lesson, draft);
  }

  const player = {
    ...navigation,
    store,
    backend,
    emit,
    broadcast,
    load,
    persist,
    watch,
    keep,
    submit,
    tellReady,
    show,
    send,
    sendTo,
    report: (error: unknown) => report(toProblem(error)),

    /** The learner's own "Try again". The screen that it brings back takes the focus. */
    retry: () => {
      store.setState(({ problem, focusWanted }) => ({
        focusWanted: focusWanted || problem !== null,
      }));
      session?.allowSignIn();
      queue.wake();
    },

    /** Finds out whom the host's new `getToken` names. A failure shows as any request's does. */
    recheck() {
      if (!loading || !session) return;
      // Asked outside the queue too, so that a request that hangs keeps nobody on screen.
      session.confirmLearner().catch(() => undefined);
      if (stuckOn) queue.wake();
      else void persist(session.confirmLearner);
    },

    reveal(stepId: string, itemId: string) {
      if (seenItems(store.getState()).includes(itemId)) return;
      void send({ type: 'reveal', stepId, itemId });
    },

    /** Listens for the connection's return and for other players, until the function that it gives back is called. */
    attach(window: EventTarget) {
      attached = true;
      window.addEventListener('online', queue.wake);
      const stopListening = listen(window);
      return () => {
        attached = false;
        stopListening();
        window.removeEventListener('online', queue.wake);
      };
    },
  };
  return player;
}
