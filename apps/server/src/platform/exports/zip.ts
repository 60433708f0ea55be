import { Zip, ZipDeflate, ZipPassThrough } from 'fflate';

export interface Entry {
  name: string;
  /** Text comes in parts and is compressed. Bytes, such as a PDF's, are stored as they are. */
  content: AsyncIterable<string> | Uint8Array;
}

/** Zips entries as they are made, holding only one part at a time. It can take 65,535 of them. */
export async function* zipOf(entries: AsyncIterable<Entry>): AsyncGenerator<Uint8Array> {
  const ready: Uint8Array[] = [];
  const zip = new Zip((error, bytes) => {
    if (error) throw error;
    ready.push(bytes);
  });
  for await (const { name, content } of entries) {
    const isBytes = content instanceof Uint8Array;
    const file = isBytes ? new ZipPassThrough(name) : new ZipDeflate(name);
    zip.add(file);
    for await (const part of isBytes ? [content] : content) {
      file.push(typeof part === 'string' ? Buffer.from(part) : part);
      yield* ready.splice(0);
    }
    file.push(new Uint8Array(), true);
  }
  zip.end();
  yield* ready;
}
