import type { Brand, Certificate, Logo } from '@cybershield/core';
import { COLOURS } from '../../../platform/pdf/colours';
import { fitText, isolate, type Block, type TextStyle } from '../../../platform/pdf/fit-text';
import type { Fonts } from '../../../platform/pdf/fonts';
import { MISSING_MARK } from '../../../platform/pdf/shape-line';

export type PrintedCertificate = Certificate & {
  organisationName: string;
  issuerName: string;
  /** The course's module titles, or the course titles when `courseId` is null. */
  topics: string[];
  accent?: string;
  logo?: (Logo & { png: Uint8Array }) | null;
  signatory?: Brand['signatory'];
};

/** A block of the certificate's centre column, and its share of the space above it. */
export type Paragraph = { block: Block; space: number };

const { ink, muted } = COLOURS;
const width = 456;
const STYLES = {
  issuer: { size: 14, width, height: 24, colour: ink },
  heading: { size: 19, width, height: 30, colour: ink, tracking: 0.09 },
  link: { size: 12, width, height: 26, colour: muted, italic: true },
  name: { size: 36, wrapAt: 22, width, height: 60, colour: ink },
  title: { size: 21, wrapAt: 16, width, height: 40, colour: ink },
  modules: { size: 9.5, wrapAt: 9.5, width: 420, height: 42, colour: muted, leading: 0.16 },
  courses: { size: 11.5, wrapAt: 10, width, height: 42, colour: ink, leading: 0.16 },
  note: { size: 8, wrapAt: 8, width, height: 30, colour: ink },
} satisfies Record<string, TextStyle>;

/** More code points than this would shrink the note past reading. */
const MOST_LISTED = 30;

function missingNote(characters: string[], inName: boolean): string {
  const codes = [...new Set(characters)].map(
    (character) => `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`,
  );
  const unlisted = codes.splice(MOST_LISTED).length;
  const list = codes.join(', ') + (unlisted ? ` and ${unlisted} more` : '');
  const note = `${MISSING_MARK} marks a character that this certificate’s fonts cannot print (${list}).`;
  return inName ? `${note} The verification page shows the name in full.` : note;
}

/** What the certificate says, from top to bottom. */
export function wording(
  certificate: PrintedCertificate,
  fonts: Fonts,
  colour: string,
): Paragraph[] {
  const { issuerName, organisationName, title, topics } = certificate;
  const grand = certificate.courseId === null;
  const set = (space: number, text: string | string[], style: TextStyle): Paragraph => ({
    block: fitText(text, style, fonts),
    space,
  });

  const name = set(0.4, certificate.name, STYLES.name);
  const paragraphs = [
    set(0, issuerName, { ...STYLES.issuer, colour }),
    set(0.6, 'CERTIFICATE OF COMPLETION', { ...STYLES.heading, colour }),
    set(2.2, 'This is to certify that', STYLES.link),
    name,
    ...(organisationName.trim() ? [set(0.3, `of ${isolate(organisationName)}`, STYLES.link)] : []),
    set(1.5, grand ? 'has passed every course in the' : 'has completed the course', STYLES.link),
    set(0.4, title, { ...STYLES.title, colour }),
    set(0.8, topics, grand ? STYLES.courses : STYLES.modules),
  ];

  const missingFrom = ({ block }: Paragraph) => block.lines.flatMap((line) => line.missing);
  const missing = paragraphs.flatMap(missingFrom);
  if (missing.length) {
    paragraphs.push(set(1, missingNote(missing, missingFrom(name).length > 0), STYLES.note));
  }
  return paragraphs;
}
