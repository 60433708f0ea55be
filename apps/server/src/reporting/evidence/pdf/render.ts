import { loadFonts } from '../../../platform/pdf/fonts';
import { Paper } from './paper';

type StepOf<Kind extends keyof Paper> = { kind: Kind; args: Parameters<Paper[Kind]> };
export type Step = StepOf<'heading'> | StepOf<'paragraph'> | StepOf<'table'>;

/** A document as plain data, so that another thread can draw it. */
export interface Outline {
  title: string;
  accent: string;
  /** The text that may need another script's font. */
  names: string;
  steps: Step[];
}

export async function renderOutline({ title, accent, names, steps }: Outline, fontsDir: string) {
  const paper = new Paper(await loadFonts(fontsDir, names), title, accent);
  for (const step of steps) {
    if (step.kind === 'heading') paper.heading(...step.args);
    else if (step.kind === 'paragraph') paper.paragraph(...step.args);
    else paper.table(...step.args);
  }
  return paper.finish();
}
