import type { jsPDF } from 'jspdf';

export type Point = [x: number, y: number];

/** Adds the curve that `at` follows from 0 to 1 to the current path, as smooth Béziers. */
function trace(doc: jsPDF, at: (along: number) => Point, steps: number): void {
  const handle = (step: number, side: number): Point => {
    const [x, y] = at(step / steps);
    const [nearX, nearY] = at((step + side / 300) / steps);
    return [x + (nearX - x) * 100, y + (nearY - y) * 100];
  };
  doc.moveTo(...at(0));
  for (let step = 1; step <= steps; step++) {
    doc.curveTo(...handle(step - 1, 1), ...handle(step, -1), ...at(step / steps));
  }
}

export const polar = ([x, y]: Point, radius: number, angle: number): Point => [
  x + radius * Math.sin(angle),
  y - radius * Math.cos(angle),
];

/** Interlaced waves along a straight line, as on a banknote. */
export function braid(doc: jsPDF, from: Point, to: Point, width: number, strands: number): void {
  const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
  const heading = Math.atan2(to[0] - from[0], from[1] - to[1]);
  const waves = Math.round(length / (width * 2.6));
  for (let strand = 0; strand < strands; strand++) {
    const at = (along: number) => {
      const swing = (width / 2) * Math.cos(2 * Math.PI * (along * waves + strand / strands));
      return polar(polar(from, along * length, heading), swing, heading + Math.PI / 2);
    };
    trace(doc, at, waves * 4);
  }
  doc.stroke();
}

/** Interlaced waves around a ring. */
export function rosette(
  doc: jsPDF,
  centre: Point,
  ring: { inner: number; outer: number; petals: number; strands: number },
): void {
  const { inner, outer, petals, strands } = ring;
  for (let strand = 0; strand < strands; strand++) {
    const at = (along: number) => {
      const swing = (1 + Math.cos(2 * Math.PI * (along * petals + strand / strands))) / 2;
      return polar(centre, inner + (outer - inner) * swing, 2 * Math.PI * along);
    };
    trace(doc, at, petals * 4);
  }
  doc.stroke();
}
