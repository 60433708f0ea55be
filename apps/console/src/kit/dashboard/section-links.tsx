import type { LucideIcon } from 'lucide-react';
import { Link } from 'react-router';

const LINK =
  'flex min-h-10 items-center gap-2 rounded-full border px-2.5 sm:px-4 text-sm font-semibold text-muted hover:text-ink aria-[current]:border-mark aria-[current]:bg-wash aria-[current]:text-accent-text';

interface Props<Id extends string> {
  label: string;
  sections: readonly { id: Id; label: string; icon: LucideIcon }[];
  current: Id;
  pathOf: (id: Id) => string;
}

/** The parts of one tab. */
export function SectionLinks<Id extends string>({ label, sections, current, pathOf }: Props<Id>) {
  return (
    <nav aria-label={label} className="mb-6 flex flex-wrap gap-1.5 sm:gap-2">
      {sections.map(({ id, label, icon: Icon }) => (
        <Link
          key={id}
          to={pathOf(id)}
          aria-current={id === current ? 'page' : undefined}
          className={LINK}
        >
          <Icon className="size-4 max-sm:hidden" />
          {label}
        </Link>
      ))}
    </nav>
  );
}
