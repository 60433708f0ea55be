import type {
  Action,
  Brand,
  CatalogueView,
  CourseProgress,
  Due,
  ModuleView,
  StateView,
} from '@cybershield/core';
import type { StoreApi } from 'zustand';
import type { Backend } from '../backend/backend';
import type { Problem } from '../errors/problem';
import type { ErrorDetail, PlayerEvents } from '../props';
import type { SyncMessage } from './sync-messages';

export interface ModuleAddress {
  courseId: string;
  moduleId: string;
}

export type Place =
  | { screen: 'catalogue' }
  | ({ screen: 'module' } & ModuleAddress)
  | { screen: 'finished'; courseId: string };

/** The open module, with the learner's state in it as the server last gave it. */
export interface Lesson extends ModuleAddress {
  cycle: number;
  module: ModuleView;
  state: StateView;
  /** The step on screen, which is behind the state's current one when the learner goes back. */
  stepId: string;
}

/** An action that the server has yet to acknowledge. */
export interface Pending extends ModuleAddress {
  cycle: number;
  action: Action;
  /** An `open` that only reads, and so does not move the place where the learner resumes. */
  peek?: boolean;
}

export interface PlayerState {
  /** Null where there is none, and undefined until that is known. */
  brand?: Brand | null;
  catalogue: CatalogueView | null;
  progress: CourseProgress[];
  /** What is assigned and unfinished, soonest first. */
  due: Due[];
  hasRefresher: boolean;
  /** The refresher is on screen, in front of `place`. */
  isRefreshing: boolean;
  name: string | null;
  /** The learner came with no name, and must give one before a graded quiz. */
  needsName: boolean;
  place: Place | null;
  lesson: Lesson | null;
  pending: Pending[];
  /** Replaces the whole player. */
  problem: Problem | null;
  /** Replaces the lesson alone. */
  lessonProblem: Problem | null;
  reconnecting: boolean;
  slowRequests: number;
  /** The wait is one that the server has asked for. */
  isServerBusy: boolean;
  notice: 'courseReset' | 'moduleRestarted' | null;
  /** Goes up when the step on screen is wiped or edited, so that it forgets what it was showing. */
  restarts: number;
  /** Whether the learner has seen the catalogue, and so is offered the way back to it. */
  browsing: boolean;
  /** The open module's pass has just completed its course. */
  hasJustCompleted: boolean;
  /** The course that was completed on this page and has yet to have its confetti. */
  celebrating: string | null;
  /** Set by the learner's own moves, never the host's, so that focus is not taken from the page. */
  focusWanted: boolean;
}

export const INITIAL_STATE: PlayerState = {
  catalogue: null,
  progress: [],
  due: [],
  hasRefresher: false,
  isRefreshing: false,
  name: null,
  needsName: false,
  place: null,
  lesson: null,
  pending: [],
  problem: null,
  lessonProblem: null,
  reconnecting: false,
  slowRequests: 0,
  isServerBusy: false,
  notice: null,
  restarts: 0,
  browsing: false,
  hasJustCompleted: false,
  celebrating: null,
  focusWanted: false,
};

/** A failure to tell the host of. Without a `fix`, it gets the one for its code. */
export type Reported = Omit<ErrorDetail, 'fix'> & { fix?: string };

export type Emit = <Name extends keyof PlayerEvents>(
  name: Name,
  detail: Name extends 'onError' ? Reported : Parameters<NonNullable<PlayerEvents[Name]>>[0],
) => void;

/** What the parts of one player share. */
export interface PlayerDeps {
  store: StoreApi<PlayerState>;
  backend: Backend;
  emit: Emit;
  /** Tells the host of a failure. */
  report: (problem: Problem) => void;
  /** Tells the other players on the page of a change. */
  broadcast: (message: SyncMessage) => void;
}
