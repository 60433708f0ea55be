import { expect, it } from 'vitest';
import { verificationPage } from './verification-page';

const CERTIFICATE = {
  name: 'Siân Ŵyn',
  organisationName: 'Harbour',
  number: '20260701483920a7f3',
  title: 'Staying safe online',
  issuedAt: '2026-06-30T23:30:00.000Z',
};

const markup = async (certificate: Parameters<typeof verificationPage>[0]) =>
  String(await verificationPage(certificate).body);
const words = (html: string) =>
  html
    .split(/<[^>]*>/)
    .map((text) => text.trim())
    .filter(Boolean);

it('shows what is printed, with the day in London, and nothing else it is given', async () => {
  const stored = { ...CERTIFICATE, id: 'c1', organisationId: 'o1' };
  expect(words(await markup(stored))).toEqual([
    'This certificate is genuine',
    'Awarded to',
    'Siân Ŵyn',
    'Organisation',
    'Harbour',
    'Course',
    'Staying safe online',
    'Date',
    '1 July 2026',
    'Certificate number',
    '20260701483920a7f3',
  ]);
  expect(verificationPage(stored).title).toBe('This certificate is genuine');
});

it('says of an unknown address only that no such certificate exists', async () => {
  expect(words(await markup(null))).toEqual(['No such certificate exists']);
  expect(verificationPage(null).title).toBe('No such certificate exists');
});

it('keeps a name and a title as text', async () => {
  const html = await markup({ ...CERTIFICATE, name: '<script>x</script>', title: '"A" & <b>' });
  expect(words(html)).toContain('&lt;script&gt;x&lt;/script&gt;');
  expect(words(html)).toContain('&quot;A&quot; &amp; &lt;b&gt;');
});

it('needs nothing that a strict content security policy blocks', async () => {
  expect(await markup(CERTIFICATE)).not.toMatch(/<script|<style|\s(style|src|href)=/);
  expect(verificationPage(CERTIFICATE).css).not.toMatch(/url\(|@import/);
});

it('has one stylesheet for both pages, so that one hash allows it', () => {
  expect(verificationPage(null).css).toBe(verificationPage(CERTIFICATE).css);
});
