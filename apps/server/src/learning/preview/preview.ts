import { emptyState, type Action, type Module, type ModuleState } from '@cybershield/core';
import type { Deps } from '../../platform/deps';
import { ApiError } from '../../platform/http/api-error';
import { runEngine } from '../progress/run-engine';
import { defineSeal } from '../../people/tokens/seal';
import type { ModuleEntry } from '../../platform/library';

/** A way to try modules with no record: free access, or the demo. */
export interface Preview {
  /** A state that one kind has sealed opens nowhere else. */
  purpose: string;
  /** Throws for a module that this kind does not open. */
  require(entry: ModuleEntry): ModuleEntry;
  /** Relaxes a rule, by changing the state before the engine sees the action. */
  prepare?(module: Module, state: ModuleState, action: Action): ModuleState;
}

export const FREE_ACCESS: Preview = {
  purpose: 'preview-state',
  require(entry) {
    if (entry.course.freeModules.includes(entry.module.id)) return entry;
    const fix = 'Give the element a token-url or getToken.';
    throw new ApiError('SIGN_IN_REQUIRED', `"${entry.module.id}" is not in free access. ${fix}`);
  },
};

/** Nobody has to sit through a video just to look around: leaving it or reaching its end finishes it. */
export function skipVideos(module: Module, state: ModuleState, action: Action): ModuleState {
  if (action.type !== 'continue' && action.type !== 'video-finished') return state;
  const { stepId } = action;
  if (!module.steps.some(({ id, type }) => id === stepId && type === 'video')) return state;
  const unplayed = { stepId, startedAt: 0, position: 0, furthest: 0, failures: [] };
  const video = state.videos.find((each) => each.stepId === stepId) ?? unplayed;
  const others = state.videos.filter((each) => each !== video);
  return { ...state, videos: [...others, { ...video, ending: 'watched' }] };
}

/** Runs the engine on a state that the browser keeps. It stores nothing and grants nothing. */
export async function actInPreview(
  deps: Deps,
  preview: Preview,
  { course, module }: ModuleEntry,
  { saved, action }: { saved?: string | undefined; action: Action },
) {
  const { seal, open } = defineSeal<{ place: string; state: ModuleState }>(preview.purpose);
  const { secretKey } = deps.settings;
  const place = `${course.id}/${module.id}`;
  const before = saved === undefined ? { place, state: emptyState() } : open(secretKey, saved);
  if (before?.place !== place) {
    const message = 'saved: This is not a state of this module. Leave it out to start again.';
    throw new ApiError('PREVIEW_STATE_INVALID', message);
  }
  const prepared = preview.prepare?.(module, before.state, action) ?? before.state;
  const { state, result, view } = await runEngine(deps, module, prepared, action);
  const kept = { ...state, attempts: state.attempts.slice(-1) };
  return { result, state: view, saved: seal(secretKey, { place, state: kept }) };
}
