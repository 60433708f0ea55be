import { strFromU8, unzipSync } from 'fflate';
import Papa from 'papaparse';
import { extractText } from 'unpdf';

/** What an auditor finds in an evidence pack. */
export async function openPack(zip: Uint8Array) {
  const files = unzipSync(zip);
  const textOf = async (name: string) =>
    (await extractText(files[name]!.slice())).text.join('\n').replace(/\s+/g, ' ');
  const rowsOf = (name: string) =>
    Papa.parse<Record<string, string>>(strFromU8(files[name]!), {
      header: true,
      skipEmptyLines: true,
    }).data;
  return {
    files,
    textOf,
    summary: await textOf('summary.pdf'),
    assignments: rowsOf('assignments.csv'),
    modules: rowsOf('modules.csv'),
    certificates: rowsOf('certificates.csv'),
  };
}
