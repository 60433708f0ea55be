import type { CourseView } from '@cybershield/core';
import { Drawing } from '@cybershield/site';
import { Badge } from '@cybershield/ui';
import { ChevronDown } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { countOf } from '../../../kit/dashboard/count';
import { choiceOf } from './reply';

export interface Choosing {
  type: 'checkbox' | 'radio';
  has: (choice: string) => boolean;
  set: (choice: string, isOn: boolean) => void;
}

interface ChoiceProps {
  choosing: Choosing;
  choice: string;
  of: { title: string; description: string };
  facts: ReactNode;
  /** A whole course has one. */
  picture?: ReactNode;
}

function Choice({ choosing, choice, of: { title, description }, facts, picture }: ChoiceProps) {
  const id = useId();
  return (
    <label className="flex cursor-pointer items-center gap-4 px-4 py-3 hover:bg-quiet has-checked:bg-wash">
      <input
        type={choosing.type}
        name="choice"
        aria-labelledby={`${id}title`}
        aria-describedby={`${id}facts ${id}about`}
        checked={choosing.has(choice)}
        onChange={({ target }) => choosing.set(choice, target.checked)}
        className="size-5 shrink-0 cursor-pointer accent-accent"
      />
      <span className="min-w-0 flex-1">
        <span className="flex flex-wrap items-baseline gap-x-3">
          <span id={`${id}title`} className={picture ? 'text-lg font-semibold' : 'font-medium'}>
            {title}
          </span>
          <span id={`${id}facts`} className="text-sm text-muted first-letter:uppercase">
            {facts}
          </span>
        </span>
        <span id={`${id}about`} className="mt-0.5 block text-sm text-muted">
          {description}
        </span>
      </span>
      {picture}
    </label>
  );
}

/** A course to choose whole, with its modules folded beneath it. */
export function CourseChoices({ course, choosing }: { course: CourseView; choosing: Choosing }) {
  const { id, title, level, modules, minutes, illustration } = course;
  const singles = modules.filter((module) => choosing.has(choiceOf(id, module.id))).length;
  return (
    <div className="overflow-hidden rounded-2xl border shadow-card has-checked:border-accent">
      <Choice
        choosing={choosing}
        choice={id}
        of={course}
        facts={`${level} · ${countOf(modules.length, 'module')} · ${minutes} min`}
        picture={<Drawing of={illustration} className="h-20 shrink-0 max-sm:hidden" />}
      />
      <details className="group border-t">
        <summary className="flex min-h-10 items-center gap-4 px-4 text-sm font-medium text-accent-text -outline-offset-4 hover:bg-quiet [&::-webkit-details-marker]:hidden">
          <ChevronDown className="size-5 group-open:rotate-180" />
          <span>
            Single modules<span className="sr-only"> of {title}</span>
          </span>
          {singles > 0 && <Badge tone="info">{singles} selected</Badge>}
        </summary>
        <ul>
          {modules.map((module) => (
            <li key={module.id} className="border-t">
              <Choice
                choosing={choosing}
                choice={choiceOf(id, module.id)}
                of={module}
                facts={`${module.minutes} min`}
              />
            </li>
          ))}
        </ul>
      </details>
    </div>
  );
}
