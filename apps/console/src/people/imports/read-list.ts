import { formatNumber, IMPORT_LIMITS } from '@cybershield/core';
import { CyberShieldError } from '@cybershield/sdk';
import type { StaffList } from './calls';

const { rows, megabytes: MOST_MB } = IMPORT_LIMITS;
export const LIMITS = `CSV, TSV or Excel (.xlsx), up to ${formatNumber(rows)} rows and ${MOST_MB} MB.`;

const refusal = (code: string, message: string) =>
  new CyberShieldError({ code, message, status: 400 });

/** Refuses here what would take long to send only to be refused, or cannot be sent at all. */
export async function readList(source: File | string): Promise<StaffList> {
  const isPasted = typeof source === 'string';
  if (isPasted && !source.trim())
    throw refusal('FILE_UNREADABLE', 'Paste some cells first, with their headings.');
  const given = isPasted ? new Blob([source]) : source;
  if (given.size > MOST_MB * 2 ** 20)
    throw refusal(
      'FILE_TOO_LARGE',
      `The limit is ${MOST_MB} MB. Split the list, and import each part.`,
    );
  const bytes = await given.arrayBuffer().catch(() => {
    throw refusal('FILE_UNREADABLE', 'It could not be opened. Choose a file, not a folder.');
  });
  return { name: isPasted ? undefined : source.name, bytes: new Blob([bytes]) };
}
