import type { PrintColours } from '@cybershield/core';
import type { jsPDF } from 'jspdf';
import { COLOURS } from '../../../platform/pdf/colours';
import { braid, polar, rosette, type Point } from './guilloche';

/** Clear of the edge that office printers cannot reach, and of a picture frame's lip. */
const MARGIN = 18;

/** The all-courses certificate is the `grand` one: a solid border, worked in gold. */
export function drawBorder(doc: jsPDF, grand: boolean, { deep, tint }: PrintColours): void {
  const [width, height] = [doc.internal.pageSize.getWidth(), doc.internal.pageSize.getHeight()];
  const frame = (inset: number, colour: string, weight: number) =>
    doc
      .setDrawColor(colour)
      .setLineWidth(weight)
      .rect(inset, inset, width - 2 * inset, height - 2 * inset);
  const band = grand ? 14 : 11;
  const middle = MARGIN + band / 2;

  if (grand) {
    frame(middle, deep, band);
    frame(MARGIN + band + 2.5, COLOURS.gold, 0.6);
  } else {
    frame(MARGIN, deep, 0.9);
    frame(MARGIN + band, deep, 0.35);
  }

  const corners: Point[] = [
    [middle, middle],
    [width - middle, middle],
    [width - middle, height - middle],
    [middle, height - middle],
  ];
  doc.setDrawColor(grand ? COLOURS.paleGold : tint).setLineWidth(0.25);
  corners.forEach((corner, side) => {
    const heading = ((side + 1) * Math.PI) / 2;
    const next = corners[(side + 1) % corners.length] ?? corner;
    braid(doc, polar(corner, band / 2, heading), polar(next, -band / 2, heading), band - 4, 6);
  });

  doc.setFillColor(deep).setLineWidth(0.4);
  for (const [x, y] of corners) doc.rect(x - band / 2, y - band / 2, band, band, 'F');
  doc.setFillColor(grand ? COLOURS.paleGold : COLOURS.paper);
  for (const corner of corners) star(doc, corner, band * 0.36);
}

function star(doc: jsPDF, centre: Point, radius: number): void {
  doc.moveTo(...polar(centre, radius, 0));
  for (let point = 1; point < 8; point++) {
    doc.lineTo(...polar(centre, point % 2 ? radius * 0.36 : radius, (point * Math.PI) / 4));
  }
  doc.fill();
}

/** A leaf that grows from `stem`, pointing along `heading`. */
function leaf(doc: jsPDF, stem: Point, heading: number, length: number): void {
  const side = (turn: number) =>
    [
      ...polar(stem, length * 0.35, heading + turn * 0.75),
      ...polar(stem, length * 0.72, heading + turn * 0.26),
    ] as const;
  const [x1, y1, x2, y2] = side(-1);
  doc.moveTo(...stem).curveTo(...side(1), ...polar(stem, length, heading));
  doc.curveTo(x2, y2, x1, y1, ...stem).fill();
}

function laurel(doc: jsPDF, centre: Point, radius: number): void {
  doc.setFillColor(COLOURS.gold);
  for (const side of [-1, 1]) {
    for (let pair = 0; pair < 10; pair++) {
      const angle = side * (Math.PI - 0.08 - pair * 0.225);
      const stem = polar(centre, radius, angle);
      const along = angle - (side * Math.PI) / 2;
      const length = 8.6 - pair * 0.16;
      for (const splay of pair < 9 ? [-0.62, 0.36] : [-0.1]) {
        leaf(doc, stem, along + side * splay, length);
      }
    }
  }
}

export function drawSeal(
  doc: jsPDF,
  centre: Point,
  grand: boolean,
  { deep, tint }: PrintColours,
): void {
  const [x, y] = centre;
  const outer = grand ? 23 : 27;
  const disc = outer * 0.5;
  doc.setDrawColor(grand ? COLOURS.gold : tint).setLineWidth(0.25);
  rosette(doc, centre, { inner: disc + 2, outer, petals: 9, strands: 6 });
  doc.setFillColor(deep).circle(x, y, disc, 'F');
  if (grand) laurel(doc, centre, outer + 6.5);

  doc.setDrawColor(grand ? COLOURS.paleGold : COLOURS.paper).circle(x, y, disc - 1.6);
  doc.setLineWidth(disc * 0.12).setLineCap('round');
  doc.setLineJoin('round').moveTo(x - disc * 0.38, y + disc * 0.03);
  doc.lineTo(x - disc * 0.11, y + disc * 0.3).lineTo(x + disc * 0.39, y - disc * 0.26);
  doc.stroke();
}
