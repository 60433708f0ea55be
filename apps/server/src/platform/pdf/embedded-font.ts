import { createHash } from 'node:crypto';
import type { Font, Glyph } from 'fontkit';
import type { PdfObjects } from './pdf-objects';

const hex = (code: number) => code.toString(16).padStart(4, '0');
const utf16 = (text: string) => Buffer.from(text, 'utf16le').swap16().toString('hex');

/** The most entries that one section of a character map may hold. */
const SECTION = 100;

function unicodeMap(texts: string[]): string {
  const entries = texts.map((text, index) => `<${hex(index + 1)}> <${utf16(text)}>`);
  const sections: string[] = [];
  while (entries.length) {
    const section = entries.splice(0, SECTION);
    sections.push(`${section.length} beginbfchar`, ...section, 'endbfchar');
  }
  return [
    '/CIDInit /ProcSet findresource begin 12 dict begin begincmap',
    '/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def',
    '/CMapName /Adobe-Identity-UCS def /CMapType 2 def',
    '1 begincodespacerange <0000> <ffff> endcodespacerange',
    ...sections,
    'endcmap CMapName currentdict /CMap defineresource pop end end',
  ].join('\n');
}

/** The glyphs that a document uses from one font, and the text that each stands for. */
export class EmbeddedFont {
  private readonly used: { glyph: Glyph; text: string }[] = [];

  constructor(
    private readonly font: Font,
    readonly name: string,
  ) {}

  /** The string that draws this glyph and is extracted as this text. */
  code(glyph: Glyph, text: string): string {
    const known = this.used.findIndex((use) => use.glyph.id === glyph.id && use.text === text);
    return `<${hex(known < 0 ? this.used.push({ glyph, text }) : known + 1)}>`;
  }

  /** Adds the font to the file, and returns the reference to it. */
  write(objects: PdfObjects): string {
    const { font, used } = this;
    const scaled = (...lengths: number[]) =>
      lengths.map((length) => +((length * 1000) / font.unitsPerEm).toFixed(2)).join(' ');
    const subset = font.createSubset();
    const glyphIds = [0, ...used.map(({ glyph }) => subset.includeGlyph(glyph))];
    const file = subset.encode();
    // Six capitals tell this subset from others when certificates are merged into one file.
    const digest = createHash('sha256').update(file).digest().subarray(0, 6);
    const tag = String.fromCharCode(...digest.map((byte) => 65 + (byte % 26)));
    const name = `/${tag}+${font.postscriptName}`;

    const { minX, minY, maxX, maxY } = font.bbox;
    const descriptor = objects.dictionary(
      `/Type /FontDescriptor /FontName ${name} /Flags 4 /StemV 0 /ItalicAngle ${font.italicAngle}
      /FontBBox [${scaled(minX, minY, maxX, maxY)}] /CapHeight ${scaled(font.capHeight)}
      /Ascent ${scaled(font.ascent)} /Descent ${scaled(font.descent)}
      /FontFile2 ${objects.stream(file, { Length1: file.length })}`,
    );
    const glyphs = objects.dictionary(
      `/Type /Font /Subtype /CIDFontType2 /BaseFont ${name} /FontDescriptor ${descriptor}
      /CIDSystemInfo << /Registry (Adobe) /Ordering (Identity) /Supplement 0 >>
      /W [1 [${scaled(...used.map(({ glyph }) => glyph.advanceWidth))}]]
      /CIDToGIDMap ${objects.stream(Buffer.from(glyphIds.map(hex).join(''), 'hex'))}`,
    );
    return objects.dictionary(
      `/Type /Font /Subtype /Type0 /BaseFont ${name} /Encoding /Identity-H
      /DescendantFonts [${glyphs}]
      /ToUnicode ${objects.stream(unicodeMap(used.map(({ text }) => text)))}`,
    );
  }
}
