import type { Module } from '../content/module';
import { advance } from '../engine/advance';
import { emptyState } from '../engine/state';
import { viewState } from '../view/state-view';
import { lessonActions, quizActions, type ActionDraft } from '../walkthrough';

/** One learner at one module, with a clock, a seeded random source and every version that they have met. */
export class Learner {
  state = emptyState();
  now = 0;
  #versions = new Map<string, Module>();
  #count = 0;
  #seed = 7;

  constructor(public module: Module) {}

  #moduleAt = (version: string) => this.#versions.get(version)!;
  #random = () => (this.#seed = (this.#seed * 48_271) % 2_147_483_647) / 2_147_483_647;

  get view() {
    return viewState(this.module, this.state, this.#moduleAt);
  }

  try(draft: ActionDraft, id = `action-${++this.#count}`) {
    this.#versions.set(this.module.version, this.module);
    const context = { now: this.now, random: this.#random, moduleAt: this.#moduleAt };
    const outcome = advance(this.module, this.state, { ...draft, id }, context);
    if (outcome.ok) this.state = outcome.state;
    return outcome;
  }

  do(draft: ActionDraft, id?: string) {
    const outcome = this.try(draft, id);
    if (!outcome.ok) throw new Error(`${outcome.code}: ${outcome.message}`);
    return outcome.result;
  }

  refusal(draft: ActionDraft, id?: string) {
    const outcome = this.try(draft, id);
    return outcome.ok ? null : outcome.code;
  }

  finishLesson(): this {
    for (const draft of lessonActions(this.module, 'unavailable')) this.do(draft);
    return this;
  }

  /** Starts an attempt and returns its answers, unsent. */
  startQuiz(wrong = 0): ActionDraft[] {
    this.do({ type: 'start-quiz' });
    return quizActions(this.module, this.view.attempt!, wrong);
  }

  takeQuiz(wrong = 0) {
    return this.startQuiz(wrong)
      .map((draft) => this.do(draft))
      .at(-1)!.quiz!;
  }
}
