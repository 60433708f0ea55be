import { jsPDF } from 'jspdf';
import { cutToWidth, fill } from '../../../platform/pdf/break-lines';
import { facesFor } from '../../../platform/pdf/choose-faces';
import { COLOURS } from '../../../platform/pdf/colours';
import type { Fonts } from '../../../platform/pdf/fonts';
import { directionOf, shapeLine, type Line } from '../../../platform/pdf/shape-line';
import { TextLayer } from '../../../platform/pdf/text-layer';

/** In points, on A4. */
const [LEFT, WIDTH, TOP, BOTTOM, FOOT] = [56, 483, 60, 776, 796];
const LINE_HEIGHT = 1.35;
const CELL_PADDING = 4;
const RULE = '#cfd5e0';

interface Style {
  size?: number;
  colour?: string;
  italic?: boolean;
}

/** A document that flows down its pages, set with the certificate's fonts so that any name prints. */
export class Paper {
  private readonly doc = new jsPDF({
    format: 'a4',
    unit: 'pt',
    compress: true,
    floatPrecision: 2,
    putOnlyUsedFonts: true,
  });
  private layer: TextLayer;
  private top = TOP;

  constructor(
    private readonly fonts: Fonts,
    private readonly title: string,
    private readonly accent: string,
  ) {
    this.doc.setProperties({ title });
    this.doc.setLanguage('en-GB');
    this.layer = new TextLayer(this.doc, fonts.roman.font);
  }

  heading(text: string, size = 16): void {
    this.top += this.top > TOP ? size * 0.7 : 0;
    this.makeRoom(size + 110);
    this.paragraph(text, { size, colour: this.accent }, 4);
  }

  paragraph(text: string, style: Style = {}, after = 7): void {
    const { size = 11.5 } = style;
    const lines = this.wrap(text, WIDTH, style);
    this.makeRoom(lines.length * size * LINE_HEIGHT);
    for (const line of lines) {
      this.put(line, LEFT, this.top, style);
      this.top += size * LINE_HEIGHT;
    }
    this.top += after;
  }

  /** A label, then columns of figures. The headings repeat on each page. */
  table(headings: string[], rows: (string | number)[][]): void {
    const figures = (headings.length - 1) * 56;
    const draw = (
      cells: (string | number)[],
      style: Style & { size: number },
      onNewPage?: () => void,
    ) => {
      const wrapped = cells.map((cell, index) =>
        this.wrap(String(cell), index ? 46 : WIDTH - figures - 8, style),
      );
      const height =
        Math.max(...wrapped.map((lines) => lines.length)) * style.size * LINE_HEIGHT +
        2 * CELL_PADDING;
      if (this.makeRoom(height)) onNewPage?.();
      wrapped.forEach((lines, index) => {
        const right = LEFT + WIDTH - figures + index * 56;
        lines.forEach((line, row) => {
          const top = this.top + CELL_PADDING + row * style.size * LINE_HEIGHT;
          this.put(line, index ? right - line.width * style.size : LEFT, top, style);
        });
      });
      this.top += height;
      this.doc
        .setDrawColor(RULE)
        .setLineWidth(0.5)
        .line(LEFT, this.top, LEFT + WIDTH, this.top);
    };
    const drawHeadings = () => draw(headings, { size: 9.5, colour: COLOURS.muted, italic: true });
    drawHeadings();
    for (const row of rows) draw(row, { size: 11 }, drawHeadings);
    this.top += 10;
  }

  finish(): Uint8Array {
    this.endPage();
    return new Uint8Array(this.doc.output('arraybuffer'));
  }

  private wrap(text: string, width: number, { size = 11.5, italic = false }: Style): Line[] {
    const setting = {
      faces: facesFor(text, this.fonts, italic),
      direction: directionOf(text),
      tracking: 0,
    };
    const shaped = new Map<string, Line>();
    function shape(words: string) {
      const line = shaped.get(words) ?? shapeLine(words, setting);
      shaped.set(words, line);
      return line;
    }
    const measure = (words: string) => shape(words).width * size;
    return fill(cutToWidth([{ glue: ' ', text }], width, measure), width, measure).map(shape);
  }

  private put(
    line: Line,
    left: number,
    top: number,
    { size = 11.5, colour = COLOURS.ink }: Style,
  ): void {
    // Every line shares one baseline, whichever fonts it needed.
    this.layer.add(
      { lines: [{ ...line, ascent: 1 }], size, leading: 0, colour },
      left + (line.width * size) / 2,
      top,
    );
  }

  /** Says whether it had to turn the page. */
  private makeRoom(height: number): boolean {
    if (this.top + height <= BOTTOM) return false;
    this.endPage();
    this.doc.addPage();
    this.layer = new TextLayer(this.doc, this.fonts.roman.font);
    this.top = TOP;
    return true;
  }

  private endPage(): void {
    const style = { size: 9, colour: COLOURS.muted };
    const [title] = this.wrap(this.title, WIDTH - 60, style);
    const [page] = this.wrap(`Page ${this.doc.getNumberOfPages()}`, 60, style);
    if (title) this.put(title, LEFT, FOOT, style);
    if (page) this.put(page, LEFT + WIDTH - page.width * style.size, FOOT, style);
    this.layer.finish();
  }
}
