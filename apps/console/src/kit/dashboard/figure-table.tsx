import { formatNumber } from './count';
import type { Figures } from './plot';

interface Props<Key extends string> extends Omit<Figures<Key>, 'series'> {
  /** Over the points' labels. */
  heading: string;
  series: { key: Key; name: string }[];
}

/** A plot's figures, in the same space as the plot. */
export function FigureTable<Key extends string>({ title, heading, series, points }: Props<Key>) {
  return (
    <div
      // eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls
      tabIndex={0}
      role="group"
      aria-label={title}
      className="h-56 overflow-y-auto rounded-xl border"
    >
      <table aria-label={title} className="w-full text-right text-sm tabular-nums">
        <thead className="sticky top-0 bg-quiet text-muted">
          <tr className="*:px-3 *:py-2 *:font-medium">
            <th className="text-left">{heading}</th>
            {series.map(({ name }) => (
              <th key={name}>{name}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {points.map((point) => (
            <tr key={point.label} className="border-t *:px-3 *:py-1.5">
              <th scope="row" className="text-left font-normal whitespace-nowrap">
                {point.label}
              </th>
              {series.map(({ key }) => (
                <td key={key}>{formatNumber(point[key])}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
