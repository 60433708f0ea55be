import { z } from 'zod';
import type { Catalogue } from '../content/course';
import { moduleMinutes, transcriptSeconds } from '../content/duration';
import { illustrationSchema } from '../content/illustration';
import { audioStep, videoStep } from '../content/media-steps';
import { shownModule, type Module, type Step } from '../content/module';
import { practiceStepView, quizStepView } from '../content/question-steps';
import { cardsStep, pageStep, panelsStep, popupStep, sequenceStep } from '../content/reveal-steps';
import { passMark } from '../engine/marking';

const stepViewSchema = z
  .discriminatedUnion('type', [
    pageStep,
    cardsStep,
    panelsStep,
    sequenceStep,
    popupStep,
    videoStep.extend({ transcriptSeconds: z.int() }),
    audioStep,
    practiceStepView,
    quizStepView.extend({ passMark: z.int() }),
  ])
  .meta({ id: 'Step' });
export type StepView = z.infer<typeof stepViewSchema>;

export const moduleViewSchema = z
  .object({
    ...shownModule,
    version: z.string(),
    minutes: z.int(),
    steps: z.array(stepViewSchema),
    illustrations: z.record(z.string(), illustrationSchema),
  })
  .meta({ id: 'Module' });
export type ModuleView = z.infer<typeof moduleViewSchema>;

/** The names of the illustrations that a module shows. */
function illustrationsOf(module: Pick<Module, 'illustration' | 'steps'>): string[] {
  const illustrated = module.steps.flatMap((step): { illustration?: string }[] => {
    if ('items' in step) return step.items;
    return step.type === 'page' ? [step] : [];
  });
  return [module, ...illustrated].flatMap(({ illustration }) => illustration ?? []);
}

function withDerivedFields(step: Step) {
  if (step.type === 'quiz') return { ...step, passMark: passMark(step.ask) };
  if (step.type !== 'video') return step;
  return { ...step, transcriptSeconds: transcriptSeconds(step.track.transcript) };
}

/** The browser's copy of a module. Parsing drops every field that the view's schema does not list. */
export function viewModule(module: Module, illustrations: Catalogue['illustrations']): ModuleView {
  return moduleViewSchema.parse({
    ...module,
    minutes: moduleMinutes(module),
    steps: module.steps.map(withDerivedFields),
    illustrations: Object.fromEntries(
      illustrationsOf(module).map((name) => [name, illustrations[name]]),
    ),
  });
}
