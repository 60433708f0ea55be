import type { ReactNode } from 'react';

const DAY = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeZone: 'Europe/London' });

/** A cell with nothing to show. */
export const NONE = <span className="text-muted">–</span>;

/** A date short enough for a table. */
export const formatDay = (time: string | null) =>
  time ? (
    <time dateTime={time} className="whitespace-nowrap">
      {DAY.format(new Date(time))}
    </time>
  ) : (
    NONE
  );

export function Facts({ facts }: { facts: Record<string, ReactNode> }) {
  return (
    <dl className="grid grid-cols-[auto_minmax(0,1fr)] items-baseline gap-x-6 gap-y-2.5 text-sm">
      {Object.entries(facts).map(([term, value]) => (
        <div key={term} className="contents">
          <dt className="text-muted">{term}</dt>
          <dd>{value ?? NONE}</dd>
        </div>
      ))}
    </dl>
  );
}
