import type {
  Block,
  Illustration,
  Item,
  ModuleView,
  QuestionView,
  StepView,
} from '@cybershield/core';
import type { WidgetStrings } from '../strings/widget-strings';

/** Something to recall and then check. `prompt` is the question, where the item brings none. */
interface Recall {
  item: Item;
  prompt?: keyof WidgetStrings;
}

/** One of the lesson's practice questions, which the server marks. */
interface Ask {
  question: QuestionView;
  stepId: string;
  /** The step's scene-setting, on which the answer can depend. */
  intro: string | undefined;
}

export type Card = (Recall | Ask) & {
  /** Unique in a course. */
  id: string;
  moduleId: string;
  topic: string;
  illustration: Illustration | undefined;
};

/** A page makes one card for each of its headings, so that no card is a wall of text. */
function sectionsOf({
  id,
  title,
  illustration,
  body,
}: Extract<StepView, { type: 'page' }>): Recall[] {
  const sections: { title: string; body: Block[] }[] = [{ title, body: [] }];
  for (const block of body) {
    if (typeof block !== 'string' && 'heading' in block)
      sections.push({ title: block.heading, body: [] });
    else sections.at(-1)?.body.push(block);
  }
  return sections
    .filter((section) => section.body.length > 0)
    .map((section, index) => ({ item: { ...section, id: `${id}-${index}`, illustration } }));
}

function facesOf(step: StepView): (Recall | Ask)[] {
  switch (step.type) {
    case 'page':
      return sectionsOf(step);
    case 'practice':
      return step.questions.map((question) => ({ question, stepId: step.id, intro: step.intro }));
    case 'popup':
      return [
        {
          item: { id: step.id, title: step.alert.title, body: step.body },
          prompt: 'flashcardsAlert',
        },
      ];
    case 'audio':
      return step.items.map((item) => ({ item: { ...item, body: [item.lesson] } }));
    case 'video':
    case 'quiz':
      return [];
    default: {
      if (step.layout !== 'story') return step.items.map((item) => ({ item }));
      // A story's stages mean little apart, but its moral stands alone.
      const { id, title, summary: body, items } = step;
      return body ? [{ item: { id, title, body, illustration: items[0]?.illustration } }] : [];
    }
  }
}

/** A module's revision cards, made from what its lesson shows. The graded bank is never used. */
export function cardsOf(module: ModuleView): Card[] {
  const takeaway: Recall = {
    item: { id: 'takeaway', title: module.title, body: [module.takeaway] },
    prompt: 'flashcardsTakeaway',
  };
  return [
    ...module.steps.flatMap((step) =>
      facesOf(step).map((face) => ({ ...face, topic: step.title })),
    ),
    { ...takeaway, topic: module.title },
  ].map((card, index) => ({
    ...card,
    id: `${module.id}/${index}`,
    moduleId: module.id,
    illustration:
      module.illustrations[('item' in card && card.item.illustration) || module.illustration],
  }));
}
