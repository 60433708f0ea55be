import { Card } from '@cybershield/ui';
import type { LucideIcon } from 'lucide-react';

export type Topic = [icon: LucideIcon, title: string, text: string];

export function Guide({ title, topics }: { title: string; topics: Topic[] }) {
  return (
    <Card title={title}>
      <ul className="grid gap-x-10 gap-y-6 md:grid-cols-2">
        {topics.map(([Icon, heading, text]) => (
          <li key={heading} className="flex gap-3.5">
            <span className="grid size-9 shrink-0 place-items-center rounded-lg bg-accent-soft text-accent-text">
              <Icon className="size-4.5" />
            </span>
            <div className="min-w-0">
              <h3 className="font-semibold">{heading}</h3>
              <p className="mt-0.5 text-sm/6 text-muted">{text}</p>
            </div>
          </li>
        ))}
      </ul>
    </Card>
  );
}
