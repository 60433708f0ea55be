import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it, onTestFinished } from 'vitest';
import { renderCertificate, type PrintedCertificate } from './render';
import { readPdf } from '../../../../test/support/pdf/read-pdf';
import { readQrCodes } from '../../../../test/support/pdf/read-qr-codes';
import { CERTIFICATE, FONTS } from '../../../../test/support/pdf/sample';

const print = async (changes: Partial<PrintedCertificate> = {}) =>
  readPdf(await renderCertificate({ ...CERTIFICATE, ...changes }, FONTS));
const unspaced = (text: string) => text.replace(/\s/g, '');

describe('a certificate', () => {
  it('is one A5 landscape page with a title and a language', async () => {
    const { pages, view, info } = await print();
    expect(pages).toBe(1);
    expect(view.map((points) => Math.round((points * 25.4) / 72))).toEqual([0, 0, 210, 148]);
    expect(info).toMatchObject({
      Title: 'Certificate of completion: Staying safe online',
      Author: 'Northwind Academy',
      Language: 'en-GB',
    });
  });

  it('says who, what and which day in London, as text, under the issuer’s name alone', async () => {
    expect((await print()).text.split('\n')).toEqual([
      'Northwind Academy',
      'CERTIFICATE OF COMPLETION',
      'This is to certify that',
      'Fiona Griffiths',
      'of Harbour & Finch (UK) Ltd',
      'has completed the course',
      'Staying safe online',
      CERTIFICATE.topics.join(' · '),
      'Awarded on',
      '1 July 2026',
      'Certificate number',
      '20260701483920a7f3',
      'Scan or click to verify',
      expect.stringMatching(/^Verify at https:\/\/training.example.com\/verify\/CS6YZX-/),
    ]);
  });

  it('lists the courses when it is for all of them', async () => {
    const topics = ['Basics', 'Intermediate', 'Business'];
    const { text } = await print({ courseId: null, title: 'Awareness Programme', topics });
    expect(text).toContain(
      'every course in the\nAwareness Programme\nBasics · Intermediate · Business',
    );
  });

  it('has a QR code and a link that both lead to the verification page', async () => {
    const pdf = await renderCertificate(CERTIFICATE, FONTS);
    expect((await readPdf(pdf)).links.map(({ url }) => url)).toEqual([CERTIFICATE.verifyUrl]);
    expect(await readQrCodes(pdf)).toEqual([CERTIFICATE.verifyUrl]);
  });

  it('embeds only the glyphs it uses', async () => {
    const bytes = await renderCertificate({ ...CERTIFICATE, name: '山田 张 김 محمد' }, FONTS);
    expect(bytes.length).toBeLessThan(80_000);
  });

  it('reads a font only when it is needed, once, and again after a failure', async () => {
    const folder = await mkdtemp(join(tmpdir(), 'fonts-'));
    onTestFinished(() => rm(folder, { recursive: true, force: true }));
    const render = (name: string) => renderCertificate({ ...CERTIFICATE, name }, folder);
    await cp(FONTS, folder, { recursive: true, filter: (path) => !path.includes('thai') });
    await render('Ann');
    await expect(render('สมชาย')).rejects.toThrow('noto-thai');

    await cp(FONTS, folder, { recursive: true });
    await render('สมชาย');
    await rm(folder, { recursive: true });
    expect((await readPdf(await render('สมชาย'))).text).toContain('สมชาย');
  });
});

describe('a name', () => {
  it.each(
    Object.entries({
      Welsh: 'Siân Ŵyn',
      'Polish and Vietnamese': 'Łukasiewicz-Nguyễn',
      Yoruba: 'Ọláyẹ́mí Adébáyọ̀',
      Greek: 'Αλέξανδρος Παπαδόπουλος',
      Cyrillic: 'Олександр Їжакевич',
      Arabic: 'محمد عبد الله',
      Urdu: 'ٹیپو چوہدری',
      Hebrew: 'שרה כהן',
      'two directions': 'Sara محمد Khan',
      Devanagari: 'क्षितिज त्रिपाठी',
      Bengali: 'শ্রীকান্ত হোসেন',
      Gurmukhi: 'ਹਰਪ੍ਰੀਤ ਸਿੰਘ',
      Gujarati: 'કૃષ્ણ ત્રિવેદી',
      Tamil: 'ஸ்ரீநிவாசன் கோபால்',
      Telugu: 'శ్రీనివాస్ రెడ్డి',
      Kannada: 'ಲಕ್ಷ್ಮಿ ಗೌಡ',
      Malayalam: 'ഉണ്ണികൃഷ്ണൻ നായർ',
      Sinhala: 'රෝහණ පෙරේරා',
      Thai: 'สมศักดิ์ น้ำทิพย์',
      Ethiopic: 'ኃይሌ ገብረሥላሴ',
      Armenian: 'Արամ Խաչատրյան',
      Georgian: 'ნინო ბერიძე',
      Japanese: '山田太郎 髙橋さくら 𠮷田',
      Chinese: '张伟 陳嘉欣',
      Korean: '김민준',
    }),
  )('in %s comes out whole', async (_, name) => {
    const { text } = await print({ name });
    expect(text).toContain(`that\n${name}\nof`);
    expect(text).not.toContain('cannot print');
  });

  it('that runs from the right around a Latin word is extracted in reading order', async () => {
    // PDF.js finds no spaces where it has to step backwards along a line.
    expect(unspaced((await print({ name: 'שרה Smith כהן' })).text)).toContain('שרהSmithכהן');
  });

  it('that no font has is marked, and the certificate says so', async () => {
    const text = (await print({ name: 'Tenzin ཀཁཀ 🙂' })).text.replaceAll('\n', ' ');
    expect(text).toContain('Tenzin ཀཁཀ 🙂');
    expect(text).toContain(
      '□ marks a character that this certificate’s fonts cannot print (U+0F40, U+0F41, U+1F642). ' +
        'The verification page shows the name in full.',
    );
  });

  it('is not said to be incomplete when the missing character is elsewhere', async () => {
    const { text } = await print({ organisationName: 'Smile 🙂' });
    expect(text).toContain('(U+1F642).');
    expect(text).not.toContain('name in full');
  });

  it('shrinks before it wraps, and wraps between words', async () => {
    const linesOf = async (name: string) =>
      (await print({ name })).boxes.filter(({ text }) => text.includes('Montgomery'));
    const short = await linesOf('Ann Montgomery');
    const long = await linesOf('Alexandra Catherine Montgomery-Smythe');
    const longest = await linesOf('Montgomery '.repeat(8));
    expect(long).toHaveLength(1);
    expect(long[0]!.size).toBeLessThan(short[0]!.size);
    expect(longest.map(({ text }) => text)).toEqual(Array(2).fill('Montgomery '.repeat(4).trim()));
  });
});

describe('long text', () => {
  function expectInsideTheBorder({ boxes }: Awaited<ReturnType<typeof print>>) {
    const column = boxes.slice(0, -6);
    expect(Math.min(...column.map(({ left }) => left))).toBeGreaterThan(60);
    expect(Math.max(...column.map(({ right }) => right))).toBeLessThan(535);
    expect(Math.max(...column.map(({ baseline }) => baseline))).toBeLessThan(370);
    expect(Math.min(...column.map(({ baseline }) => baseline))).toBeGreaterThan(130);
  }

  it.each(['W', '郎', 'Nguyễn-', 'محمد ', 'สมชาย', 'ཀ'])(
    'made of "%s" stays whole, inside the border and above the seal, in every field',
    async (part) => {
      const long = part.repeat(100).slice(0, 100);
      const fields = { name: long, title: long, issuerName: long, organisationName: long };
      const pdf = await print({ ...fields, topics: Array(9).fill(long) });
      expect(unspaced(pdf.text).split(unspaced(long))).toHaveLength(4 + 9 + 1);
      expectInsideTheBorder(pdf);
    },
  );

  it.each(['W', '郎', 'Nguyễn-'])('holds two 100-character names made of "%s"', async (part) => {
    const half = part.repeat(100).slice(0, 100);
    const pdf = await print({ name: `${half} ${half}` });
    expect(unspaced(pdf.text)).toContain(half + half);
    expectInsideTheBorder(pdf);
    const lines = pdf.boxes.filter(({ text }) => text.includes(part.repeat(2)));
    expect(lines[0]!.size).toBeGreaterThan(8);
  });

  it('of any characters at all still makes a certificate', async () => {
    const inScripts = fc
      .integer({ min: 0x20, max: 0x137f })
      .map((code) => String.fromCodePoint(code));
    const names = fc.oneof(
      fc.string({ unit: 'binary', minLength: 1, maxLength: 100 }),
      fc.string({ unit: inScripts, minLength: 1, maxLength: 100, size: 'max' }),
    );
    await fc.assert(
      fc.asyncProperty(names, async (name) => {
        expect((await print({ name })).text).toContain(CERTIFICATE.number);
      }),
      { numRuns: 20, seed: 1 },
    );
  });
});
