import { strToU8, zipSync } from 'fflate';

const escape = (text: string) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
const NS = 'http://schemas.openxmlformats.org';

/** An XLSX with these sheets. As in Excel's own, an empty row is left out and a number is no text. */
export function workbook(sheets: Record<string, (string | number)[][]>): Uint8Array {
  const names = Object.keys(sheets);
  const cell = (value: string | number, place: string) =>
    typeof value === 'number'
      ? `<c r="${place}"><v>${value}</v></c>`
      : `<c r="${place}" t="inlineStr"><is><t>${escape(value)}</t></is></c>`;
  const row = (cells: (string | number)[], index: number) =>
    cells.length > 0
      ? `<row r="${index + 1}">${cells.map((value, column) => cell(value, String.fromCharCode(65 + column) + (index + 1))).join('')}</row>`
      : '';
  const parts = {
    'xl/workbook.xml': `<workbook xmlns="${NS}/spreadsheetml/2006/main" xmlns:r="${NS}/officeDocument/2006/relationships"><sheets>${names.map((name, index) => `<sheet name="${name}" sheetId="${index + 1}" r:id="r${index}"/>`).join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships xmlns="${NS}/package/2006/relationships">${names.map((_, index) => `<Relationship Id="r${index}" Type="${NS}/officeDocument/2006/relationships/worksheet" Target="worksheets/sheet${index}.xml"/>`).join('')}</Relationships>`,
    ...Object.fromEntries(
      names.map((name, index) => [
        `xl/worksheets/sheet${index}.xml`,
        `<worksheet xmlns="${NS}/spreadsheetml/2006/main"><sheetData>${sheets[name]!.map(row).join('')}</sheetData></worksheet>`,
      ]),
    ),
  };
  return zipSync(
    Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])),
  );
}

/** Sends files to the import with an organisation's key. */
export function importer(server: { url: string }, org: { key: { secret: string } }) {
  const headers = { Authorization: `Bearer ${org.key.secret}` };
  const send = (file: string | Uint8Array, rest = '') =>
    fetch(`${server.url}/api/v1/member-imports${rest}`, {
      method: 'POST',
      headers,
      body: typeof file === 'string' ? file : Buffer.from(file),
    });
  const apply = async (file: string | Uint8Array, query = '') =>
    (await send(file, `?${query}`)).json();
  return {
    send,
    apply,
    preview: (file: string | Uint8Array, query = '') => apply(file, `dryRun=true&${query}`),
    download: async () =>
      new Uint8Array(
        await (await fetch(`${server.url}/api/v1/member-export`, { headers })).arrayBuffer(),
      ),
  };
}

/**
 * Imports someone under a heading that is then remembered, changes them by a second list and deactivates
 * them by a third. Call it before there are other employees.
 */
export async function importLeaver(url: string, secret: string, name: string, email: string) {
  const { apply } = importer({ url }, { key: { secret } });
  await apply(`Name,Contact\n${name},${email}`, 'columns=fullName,email');
  await apply(`Name,Email,Location\n${name},${email},Mold`);
  await apply(`Name,Email,Status\n${name},${email},Left`, 'deactivateMissing=true');
}
