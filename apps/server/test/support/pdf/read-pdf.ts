import { getDocumentProxy, getResolvedPDFJS } from 'unpdf';

/** What a PDF reader finds in a one-page file. Boxes are in points from the bottom left. */
export async function readPdf(bytes: Uint8Array) {
  const pdf = await getDocumentProxy(bytes.slice());
  const page = await pdf.getPage(1);
  const { items } = await page.getTextContent();
  const texts = items.filter((item) => 'str' in item);
  const { OPS } = await getResolvedPDFJS();
  const { fnArray, argsArray } = await page.getOperatorList();

  return {
    pages: pdf.numPages,
    view: page.view,
    info: (await pdf.getMetadata()).info,
    links: (await page.getAnnotations()) as { url: string; rect: number[] }[],
    text: texts.map(({ str, hasEOL }) => str + (hasEOL ? '\n' : '')).join(''),
    boxes: texts
      .filter(({ str }) => str.trim())
      .map(({ str, transform, width, height }) => {
        const [left, baseline] = transform.slice(4) as [number, number];
        return { text: str, left, right: left + width, baseline, size: height };
      }),
    /** Each path as PDF.js packs it: an operator (move 0, line 1, close 3), then its points. */
    paths: argsArray
      .filter((_, index) => fnArray[index] === OPS.constructPath)
      .map(([, [steps]]) => Array.from<number>(steps ?? [])),
  };
}
