import type { Illustration, Paint } from '@cybershield/core';
import { usePlayerState } from '../frame/context';
import { useStyles } from '../styles/use-styles';
import css from './art.css?inline';

const paint = (role: Paint | undefined) => (role ? `var(--cy-paint-${role})` : 'none');

/** Decoration: the words beside an illustration always say what it shows. */
export function Art({ illustration }: { illustration: Illustration }) {
  useStyles(css);
  return (
    <span className="cy-art" part="illustration">
      <svg viewBox={illustration.viewBox} aria-hidden>
        {illustration.shapes.map(({ tag: Shape, attributes, fill, stroke }, index) => (
          <Shape key={index} {...attributes} style={{ fill: paint(fill), stroke: paint(stroke) }} />
        ))}
      </svg>
    </span>
  );
}

/** One of the open module's illustrations, or nothing if there is none by that name. */
export function LessonArt({ name }: { name: string | undefined }) {
  const illustration = usePlayerState(({ lesson }) => lesson?.module.illustrations[name ?? '']);
  return illustration ? <Art illustration={illustration} /> : null;
}
