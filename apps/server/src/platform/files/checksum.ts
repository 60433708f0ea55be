import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { open } from 'node:fs/promises';

// SQLite's own check passes a file in which a name or a score has changed. So a backup carries a
// checksum, in two fields of the header that are left to applications, and stays a plain database.
const SUM_AT = 60;
const MARK_AT = 68;
const HEADER_BYTES = 100;
const MARK = Buffer.from('CyBk').readUInt32BE();

/** Takes the checksum out of a file that is about to change. */
export const FORGET_CHECKSUM = 'pragma file.user_version=0; pragma file.application_id=0';

async function sumOf(path: string, header: Buffer): Promise<number> {
  const hash = createHash('sha256').update(Buffer.from(header).fill(0, SUM_AT, SUM_AT + 4));
  const rest = createReadStream(path, { start: HEADER_BYTES, highWaterMark: 2 ** 20 });
  for await (const part of rest) hash.update(part as Buffer);
  return hash.digest().readUInt32BE();
}

/** Never for a live database: closing a file drops every lock that the process holds on it. */
async function readHeader(path: string): Promise<Buffer> {
  const file = await open(path);
  const header = Buffer.alloc(HEADER_BYTES);
  await file.read(header, 0, HEADER_BYTES, 0).finally(() => file.close());
  return header;
}

export async function addChecksum(path: string): Promise<void> {
  const header = await readHeader(path);
  header.writeUInt32BE(MARK, MARK_AT);
  header.writeUInt32BE(await sumOf(path, header), SUM_AT);
  const file = await open(path, 'r+');
  await file.write(header, 0, HEADER_BYTES, 0).finally(() => file.close());
}

/** A database that was copied some other way has none. */
export async function testChecksum(path: string): Promise<'right' | 'wrong' | 'none'> {
  const header = await readHeader(path);
  const sum = header.readUInt32BE(SUM_AT);
  if (header.readUInt32BE(MARK_AT) !== MARK && sum === 0) return 'none';
  return sum === (await sumOf(path, header)) ? 'right' : 'wrong';
}
