import type { Font, Glyph } from 'fontkit';
import type { jsPDF } from 'jspdf';
import { EmbeddedFont } from './embedded-font';
import type { Block } from './fit-text';
import { pdfObjects } from './pdf-objects';
import type { Run } from './shape-line';

/** The left end of a line's baseline, measured up from the foot of the page, and its type size. */
type Origin = { x: number; y: number; size: number };

const numbers = (...values: number[]) => values.map((value) => +value.toFixed(3)).join(' ');
const textOf = (glyph: Glyph) => String.fromCodePoint(...glyph.codePoints);

/** Whether reading the glyphs from left to right gives back the text. */
const readsPlainly = ({ glyphs, text, direction }: Run) =>
  direction === 'ltr' &&
  !/\p{M}|\p{Cf}/u.test(text) &&
  glyphs.every(({ glyph, y }) => y === 0 && glyph.codePoints.length > 0) &&
  glyphs.map(({ glyph }) => textOf(glyph)).join('') === text;

function outline(glyph: Glyph): string {
  let pen = [0, 0];
  const steps = glyph.path.commands.map(({ command, args }) => {
    const [fromX = 0, fromY = 0] = pen;
    pen = args.slice(-2);
    if (command !== 'quadraticCurveTo') {
      const operator = { moveTo: 'm', lineTo: 'l', bezierCurveTo: 'c', closePath: 'h' }[command];
      return `${numbers(...args)} ${operator}`;
    }
    // PDF has only cubic curves.
    const [viaX = 0, viaY = 0, x = 0, y = 0] = args;
    const controls = [fromX + 2 * viaX, fromY + 2 * viaY, x + 2 * viaX, y + 2 * viaY];
    return `${numbers(...controls.map((sum) => Math.round(sum / 3)), x, y)} c`;
  });
  return steps.join(' ');
}

/**
 * All the page's text. jspdf's own text neither kerns nor shapes, and drops what its font lacks,
 * so the glyphs are placed here, in a form that brings its own fonts.
 */
export class TextLayer {
  private readonly fonts = new Map<Font, EmbeddedFont>();
  private readonly content: string[] = [];

  constructor(
    private readonly doc: jsPDF,
    private readonly hiddenFont: Font,
  ) {}

  /** Sets a block with its lines centred on `centre`, downwards from `top`. */
  add({ lines, size, leading, colour }: Block, centre: number, top: number): void {
    const channels = [...Buffer.from(colour.slice(1), 'hex')].map((channel) => channel / 255);
    this.content.push(`${numbers(...channels)} rg`);
    let y = this.doc.internal.pageSize.getHeight() - top;
    for (const line of lines) {
      y -= line.ascent * size;
      const origin = { x: centre - (line.width * size) / 2, y, size };
      for (const run of line.runs.toSorted((a, b) => a.start - b.start)) {
        if (readsPlainly(run)) this.addGlyphs(run, origin);
        else this.addOutlines(run, origin);
      }
      y -= (line.descent + leading) * size;
    }
  }

  /** Puts the layer on the page, over whatever has been drawn. */
  finish(): void {
    const objects = pdfObjects(this.doc);
    const { events, pageSize } = this.doc.internal;
    const name = `/Words${this.doc.getCurrentPageInfo().pageNumber}`;
    let form = '';
    events.subscribe('putResources', () => {
      const fonts = [...this.fonts.values()].map((font) => `${font.name} ${font.write(objects)}`);
      form = objects.stream(this.content.join('\n'), {
        Type: '/XObject',
        Subtype: '/Form',
        BBox: `[${numbers(0, 0, pageSize.getWidth(), pageSize.getHeight())}]`,
        Resources: `<< /Font << ${fonts.join(' ')} >> >>`,
      });
    });
    events.subscribe('putXobjectDict', () => objects.write(`${name} ${form}`));
    objects.write(`${name} Do`);
  }

  private embed(font: Font): EmbeddedFont {
    const embedded = this.fonts.get(font) ?? new EmbeddedFont(font, `/T${this.fonts.size}`);
    this.fonts.set(font, embedded);
    return embedded;
  }

  private addGlyphs(run: Run, { x, y, size }: Origin): void {
    const font = this.embed(run.font);
    let pen = run.x;
    const shown = run.glyphs.map((placed) => {
      const kern = ((pen - placed.x) / run.scale) * 1000;
      pen = placed.x + (placed.glyph.advanceWidth * run.scale) / run.font.unitsPerEm;
      return `${numbers(kern)}${font.code(placed.glyph, textOf(placed.glyph))}`;
    });
    const start = `${font.name} ${numbers(size * run.scale)} Tf ${numbers(x + run.x * size, y)} Td`;
    this.content.push(`BT ${start} [${shown.join('')}] TJ ET`);
  }

  /** Joined and reordered glyphs extract badly, so they are drawn, over their letters unseen. */
  private addOutlines(run: Run, { x, y, size }: Origin): void {
    const unit = ((size * run.scale) / run.font.unitsPerEm).toFixed(6);
    for (const placed of run.glyphs.filter(({ glyph }) => glyph.path.commands.length)) {
      const at = numbers(x + placed.x * size, y + placed.y * size);
      this.content.push(`q ${unit} 0 0 ${unit} ${at} cm ${outline(placed.glyph)} f Q`);
    }

    const font = this.embed(this.hiddenFont);
    const letters = run.direction === 'rtl' ? [...run.text].reverse() : [...run.text];
    // Readers take a mark to have no width, and would see a space in any room left for one.
    const glyphFor = (letter: string) =>
      this.hiddenFont.glyphForCodePoint(/\p{Mn}|\p{Cf}/u.test(letter) ? 0x301 : 0x48);
    const natural = letters.reduce((sum, letter) => sum + glyphFor(letter).advanceWidth, 0);
    const stretch = natural ? (100 * run.width * this.hiddenFont.unitsPerEm) / natural : 100;
    const shown = letters.map((letter) => font.code(glyphFor(letter), letter));
    const start = `${font.name} ${numbers(size)} Tf ${numbers(x + run.x * size, y)} Td`;
    const hidden = `q BT 3 Tr ${numbers(stretch)} Tz ${start} [${shown.join('')}] TJ ET Q`;
    // The span stops readers from turning round the words on either side with this run.
    this.content.push(run.direction === 'rtl' ? `/Span BMC ${hidden} EMC` : hidden);
  }
}
