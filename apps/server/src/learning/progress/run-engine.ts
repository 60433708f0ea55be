import { advance, viewState, type Action, type Module, type ModuleState } from '@cybershield/core';
import type { Deps } from '../../platform/deps';
import { ApiError } from '../../platform/http/api-error';

/** Applies an action with the server's clock and dice, and throws the engine's refusal. */
export async function runEngine(deps: Deps, module: Module, before: ModuleState, action: Action) {
  const now = deps.clock();
  const moduleAt = await deps.library.versionsFor(before.attempts);
  const outcome = advance(module, before, action, { now, random: Math.random, moduleAt });
  if (!outcome.ok) throw new ApiError(outcome.code, outcome.message);
  const { state, result } = outcome;
  return { now, state, result, view: viewState(module, state, moduleAt) };
}
